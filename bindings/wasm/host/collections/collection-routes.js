// The routes under `collections`, as docs/http.md describes them. Every collection on this device is
// its user's, so all are listed and no token is asked for.
import { jsonAnswer, refusal } from '../answers.js';
import { described, noCollection, storageRefusal } from './answers.js';
import { LARGEST_UPLOAD } from './limits.js';
import { QuestionQueue } from './question-queue.js';
import { deleteCollection, storedCollection, storedCollections } from './store.js';
import { Uploads } from './uploads.js';

/** @typedef {import('../../../../web/shared/backend.js').BackendRequest} BackendRequest */

const LONGEST_NAME = 100; // characters, as on the server

const questions = new QuestionQueue();
const uploads = new Uploads();

export const isUploading = () => uploads.count > 0;

/** @param {string} method */
const wrongMethod = (method) => refusal(405, 'method', `this path takes ${method}`);

/** @param {string} sentence */
const invalid = (sentence) => refusal(400, 'invalid', sentence);

/** @param {URLSearchParams} fields @param {string[]} allowed */
function refuseOtherFields(fields, allowed) {
  const other = [...fields.keys()].find((name) => !allowed.includes(name))?.slice(0, 40);
  if (other === undefined) return null;
  return invalid(`'${other}' is no field of this request, which takes only: ${allowed.join(' ')}`);
}

/** A store that is forbidden, or too full to be made, holds none. */
async function list() {
  const stored = await storedCollections().catch((error) => {
    if (error?.name === 'VersionError') throw error;
    return [];
  });
  return jsonAnswer(200, { collections: stored.map(described), largest_upload: LARGEST_UPLOAD });
}

/** @param {URLSearchParams} fields */
function progress(fields) {
  const request = fields.get('request');
  if (!request) return invalid('request is missing');
  return jsonAnswer(200, { games: uploads.progressOf(request) });
}

/** The name is often a file's, so a long one is cut and not refused.
 * @param {URLSearchParams} fields @param {BackendRequest} request */
function upload(fields, { body = '', signal }) {
  const file = new Blob([body]);
  const characters = [...(fields.get('name') ?? '').trim()];
  const name = characters.slice(0, LONGEST_NAME).join('').trim() || 'Games';
  if (/\p{Cc}/u.test(name)) return invalid('a name cannot hold control characters');
  if (file.size > LARGEST_UPLOAD)
    return refusal(413, 'too-large', `that is more than the limit of ${LARGEST_UPLOAD >> 20} MB`);
  return uploads.add({ file, name, request: fields.get('request') ?? '' }, signal);
}

/** @param {string} id @param {string} name @param {string} query @param {BackendRequest} request */
async function answerAboutOne(id, name, query, { method, body, signal }) {
  if (name === 'delete' && method !== 'POST') return wrongMethod('POST');
  if (!(await storedCollection(id))) return noCollection();
  if (name === 'delete') {
    await deleteCollection(id);
    questions.release();
    return jsonAnswer(200, {});
  }
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  return questions.ask({ id, method, name, query, body: bytes }, signal);
}

/** Null if the request has been aborted.
 * @param {string} path @param {BackendRequest} request @returns {Promise<ServiceAnswer | null>} */
async function route(path, request) {
  const [, place, query] = path.match(/^([^?]*)(.*)$/s) ?? [];
  const fields = new URLSearchParams(query);
  const isGet = request.method === 'GET';
  if (place === 'collections' && isGet) return refuseOtherFields(fields, ['ids']) ?? list();
  if (place === 'collections')
    return refuseOtherFields(fields, ['name', 'request']) ?? upload(fields, request);
  if (place === 'collections/progress')
    return isGet
      ? (refuseOtherFields(fields, ['request']) ?? progress(fields))
      : wrongMethod('GET');
  const [, id, name] = place.match(/^collections\/([^/]+)\/([^/]+)$/) ?? [];
  if (!id) return refusal(404, 'no-route', 'the API has no such path');
  return answerAboutOne(id, name, query, request);
}

/** It is rejected as soon as the request is aborted.
 * @param {string} path @param {BackendRequest} request @returns {Promise<ServiceAnswer>} */
export const answer = (path, request) =>
  new Promise((resolve, reject) => {
    const { signal } = request;
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    route(path, request)
      .catch(storageRefusal)
      .then((answered) => answered && resolve(answered));
  });
