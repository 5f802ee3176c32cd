// Requests to the service, which docs/http.md describes.
import { backend } from './backend.js';
import { deadline, noteReachable, noteUnreachable, whenReachable } from './connection.js';
import { pause } from './pause.js';
import { unlessStopped } from './stopping.js';
import { newSecret } from './storage.js';

const RETRIES = 4;
const TIMEOUT = 120_000; // a request to solve may wait in a queue
const BUSY_PAUSE = 1000;

/** The service's refusal, or the failure to reach it, with a sentence for the user. */
export class ApiError extends Error {
  /** @param {{code: string, error: string, reason?: string, game?: Game, comment?: string}} answer */
  constructor({ code, error, reason, game, comment }) {
    super(error);
    this.code = code;
    this.reason = reason;
    this.game = game;
    this.comment = comment;
  }
}

/** @param {unknown} error */
export const codeOf = (error) => (error instanceof ApiError ? error.code : '');

/** @param {unknown} error */
export const isUnreachable = (error) => /^(offline|closing)$/.test(codeOf(error));

/** Whether the same request may well succeed in a moment. @param {unknown} error */
export const isTransient = (error) =>
  isUnreachable(error) || /^(rate|crowded|busy)$/.test(codeOf(error));

/** When `signal` aborts, the service stops work on the request, which is rejected with the signal's reason.
 * @typedef {{body?: object, token?: string, once?: boolean, timeout?: number, asFile?: boolean, signal?: AbortSignal}} Options */

/** @param {string} path @param {Options} options */
async function apiOnce(path, { body, token, timeout = TIMEOUT, asFile, signal: wanted }) {
  wanted?.throwIfAborted();
  const method = body ? 'POST' : 'GET';
  const { signal, cancel } = deadline(timeout, wanted);
  let response, answer;
  try {
    const content = body instanceof Blob ? body : JSON.stringify(body);
    response = await backend.fetch(path, { method, token, body: content, signal });
    answer = await (asFile && response.ok ? fileOf(response) : response.json());
    if (response.ok) return (noteReachable(), answer);
  } catch {
    wanted?.throwIfAborted();
    const silence = backend.isLocal
      ? 'tengen’s engine does not answer: if that lasts, reload the page'
      : 'the server cannot be reached';
    answer =
      response?.status === 413
        ? { code: 'too-large', error: 'that is more than the server takes' }
        : { code: 'offline', error: silence };
  } finally {
    cancel();
  }
  const failure = new ApiError(answer);
  (isUnreachable(failure) ? noteUnreachable : noteReachable)();
  throw failure;
}

/** @param {Response} response */
async function fileOf(response) {
  const disposition = response.headers.get('Content-Disposition') ?? '';
  const [, name = 'tengen'] = disposition.match(/UTF-8''(.*)/) ?? disposition.match(/"(.*)"/) ?? [];
  const content = await response.blob();
  return new File([content], decodeURIComponent(name), { type: content.type });
}

/**
 * A GET, or a POST if there is a body, which may be a file. A transient failure is retried a few
 * times, which is safe because the server carries out a repeated request only once. Requests that
 * create a game, a study or a set are the exception, and pass `once`.
 * @param {string} path @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function api(path, options = {}) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await apiOnce(path, options);
    } catch (error) {
      if (!isTransient(error) || options.once || attempt === RETRIES) throw error;
      await unlessStopped(pause(250 * 2 ** attempt), options.signal);
    }
  }
}

/** Waits until it is worth retrying after this error. @param {unknown} error */
export const whenWorthRetrying = (error) =>
  isUnreachable(error) ? whenReachable() : pause(BUSY_PAUSE);

/**
 * As api(), but it retries for as long as the answer is wanted, with a longer timeout each time.
 * @param {string} path @param {Options} options
 * @param {(error: unknown) => void} onDelay is told why there is no answer yet
 * @param {() => boolean} [isWanted]
 * @returns {Promise<any>}
 */
export async function apiUntilAnswered(path, options, onDelay, isWanted = () => true) {
  for (let { timeout = TIMEOUT } = options; ; timeout = Math.min(2 * timeout, TIMEOUT)) {
    try {
      return await apiOnce(path, { ...options, timeout });
    } catch (error) {
      if (!isTransient(error) || !isWanted()) throw error;
      onDelay(error);
      await unlessStopped(whenWorthRetrying(error), options.signal);
    }
  }
}

/** The ids of requests that may have got through, by what they add. @type {Map<string, string>} */
const unanswered = new Map();

/** For a request that adds something. It keeps the same id until it is answered, so that the server
 * adds nothing twice when the user tries again.
 * @template T @param {unknown} what @param {(request: string) => Promise<T>} send */
export async function withRequestId(what, send) {
  const key = JSON.stringify(what);
  const request = unanswered.get(key) ?? newSecret();
  unanswered.set(key, request);
  const answer = await send(request);
  unanswered.delete(key);
  return answer;
}

/** @type {Map<string, Promise<any>>} */
const cache = new Map();

/** For answers that never change. @param {string} path @param {string} [token] */
function apiCached(path, token) {
  const answer = cache.get(path) ?? api(path, { token });
  cache.set(path, answer);
  answer.catch(() => cache.delete(path));
  return answer;
}

/** @returns {Promise<Server>} */
export const serverInfo = () => apiCached('server');

/** @param {string} board @param {string} [coords] @returns {Promise<Layout>} */
export const namedLayout = (board, coords = 'standard') =>
  apiCached(`board?${new URLSearchParams({ board, coords })}`);

/** With a seat's token it is answered even when this address is over its rate limit.
 * @param {Game} game @param {string} [token] @returns {Promise<Layout>} */
export const layoutOf = ({ id, terms }, token) =>
  terms.board === 'graph' || token
    ? apiCached(`games/${id}/board`, token)
    : namedLayout(terms.board, terms.coords);
