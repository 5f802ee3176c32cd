// The routes under `collections`, as docs/http.md describes them. Every collection on this device is
// its user's, so all are listed and no token is asked for.
import { jsonAnswer, refusal } from '../answers.js';
import { described, noCollection, storageRefusal } from './answers.js';
import { CollectionWorker } from './collection-worker.js';
import { LARGEST_UPLOAD } from './limits.js';
import { QuestionQueue } from './question-queue.js';
import { deleteCollection, storedCollection, storedCollections } from './store.js';

/** @typedef {import('../../../../web/shared/backend.js').BackendRequest} BackendRequest */

const LONGEST_NAME = 40; // characters, as in service/limits.h

const questions = new QuestionQueue();
/** Those under way, with the `request` of each. @type {Map<CollectionWorker, string | null>} */
const uploads = new Map();

export const isUploading = () => uploads.size > 0;

/** @param {string} method */
const wrongMethod = (method) => refusal(405, 'method', `this path takes ${method}`);

/** @param {URLSearchParams} fields @param {string[]} allowed */
function refuseOtherFields(fields, allowed) {
  const other = [...fields.keys()].find((name) => !allowed.includes(name));
  if (other === undefined) return null;
  const takes = `which takes only: ${allowed.join(' ')}`;
  return refusal(400, 'invalid', `'${other.slice(0, 40)}' is no field of this request, ${takes}`);
}

/** A store that cannot be read holds none. */
async function list() {
  const stored = await storedCollections().catch(() => []);
  return jsonAnswer(200, { collections: stored.map(described), largest_upload: LARGEST_UPLOAD });
}

/** @param {URLSearchParams} fields */
function progress(fields) {
  const [worker] = [...uploads].find(([, id]) => id && id === fields.get('request')) ?? [];
  return jsonAnswer(200, { games: worker?.games ?? 0 });
}

/** @param {URLSearchParams} fields @param {BackendRequest} request */
async function upload(fields, { body = '', signal }) {
  const file = body instanceof Blob ? body : new Blob([body]);
  const name = fields.get('name')?.trim() ?? '';
  if ([...name].length > LONGEST_NAME)
    return refusal(400, 'invalid', `a name is at most ${LONGEST_NAME} characters`);
  if (file.size > LARGEST_UPLOAD)
    return refusal(400, 'too-large', `that is more than the limit of ${LARGEST_UPLOAD >> 20} MB`);
  const worker = new CollectionWorker();
  const end = () => worker.end();
  uploads.set(worker, fields.get('request'));
  signal?.addEventListener('abort', end);
  try {
    await storedCollections(); // so that a forbidden store refuses before the work
    return signal?.aborted ? null : await worker.run({ file, name });
  } finally {
    signal?.removeEventListener('abort', end);
    uploads.delete(worker);
    end();
  }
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
