// Asking the server. Paths are relative, so the page works wherever a proxy puts it.
import { deadline, noteAnswer, noteSilence, whenBack } from './connection.js';
import { newSecret } from './memory.js';
import { pause } from './pause.js';

const RETRIES = 4;
const PATIENCE = 120_000; // a proof may have a queue before it
const BUSY_PAUSE = 1000;

/** The server's no, or its silence, with a sentence for the user. */
export class Refusal extends Error {
  /** @param {{code: string, error: string, game?: Game, comment?: string}} answer */
  constructor({ code, error, game, comment }) {
    super(error);
    this.code = code;
    this.game = game;
    this.comment = comment;
  }
}

/** @param {unknown} error */
export const codeOf = (error) => (error instanceof Refusal ? error.code : '');

/** @param {unknown} error */
export const isSilence = (error) => /^(offline|closing)$/.test(codeOf(error));

/** Whether the same request may well succeed in a moment. @param {unknown} error */
export const isPassing = (error) => isSilence(error) || /^(rate|crowded|busy)$/.test(codeOf(error));

/** @typedef {{body?: object, token?: string, once?: boolean, patience?: number, asFile?: boolean}} Options */

/** @param {string} path @param {Options} options */
async function askOnce(path, { body, token, patience = PATIENCE, asFile }) {
  /** @type {Record<string, string>} */
  const headers = {};
  const isFile = body instanceof Blob;
  if (body) headers['Content-Type'] = isFile ? 'application/octet-stream' : 'application/json';
  if (token) headers.Authorization = `Bearer ${token}`;
  const method = body ? 'POST' : 'GET';
  const { signal, cancel } = deadline(patience);
  let response, answer;
  try {
    const content = isFile ? body : JSON.stringify(body);
    response = await fetch(`api/${path}`, { method, headers, body: content, signal });
    answer = await (asFile && response.ok ? fileOf(response) : response.json());
    if (response.ok) return (noteAnswer(), answer);
  } catch {
    answer =
      response?.status === 413
        ? { code: 'too-large', error: 'that is more than the server takes' }
        : { code: 'offline', error: 'the server cannot be reached' };
  } finally {
    cancel();
  }
  const refusal = new Refusal(answer);
  (isSilence(refusal) ? noteSilence : noteAnswer)();
  throw refusal;
}

/** @param {Response} response */
async function fileOf(response) {
  const naming = response.headers.get('Content-Disposition') ?? '';
  const [, name = 'tengen'] = naming.match(/UTF-8''(.*)/) ?? naming.match(/"(.*)"/) ?? [];
  const content = await response.blob();
  return new File([content], decodeURIComponent(name), { type: content.type });
}

/**
 * A GET, or with a body, which may be a file, a POST. It tries a few more times where it got no
 * answer, which is safe: the server does nothing twice. Only what makes something new would, so
 * that is asked for once.
 * @param {string} path @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function ask(path, options = {}) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await askOnce(path, options);
    } catch (error) {
      if (!isPassing(error) || options.once || attempt === RETRIES) throw error;
      await pause(250 * 2 ** attempt);
    }
  }
}

/** Waits until a request that failed so is worth sending again. @param {unknown} error */
export const whenWorthRetrying = (error) => (isSilence(error) ? whenBack() : pause(BUSY_PAUSE));

/**
 * The same, but it tries for as long as the answer is wanted, and waits longer each time.
 * @param {string} path @param {Options} options
 * @param {(error: unknown) => void} onDelay is told why there is no answer yet
 * @param {() => boolean} [isWanted]
 * @returns {Promise<any>}
 */
export async function askUntilAnswered(path, options, onDelay, isWanted = () => true) {
  for (let { patience = PATIENCE } = options; ; patience = Math.min(2 * patience, PATIENCE)) {
    try {
      return await askOnce(path, { ...options, patience });
    } catch (error) {
      if (!isPassing(error) || !isWanted()) throw error;
      onDelay(error);
      await whenWorthRetrying(error);
    }
  }
}

/** The names of requests that may have got through, by what they add. @type {Map<string, string>} */
const unanswered = new Map();

/** For a request that adds something. It keeps its name until it is answered, so that the server adds
 * nothing twice when the user tries again.
 * @template T @param {unknown} what @param {(request: string) => Promise<T>} send */
export async function sendNamed(what, send) {
  const key = JSON.stringify(what);
  const request = unanswered.get(key) ?? newSecret();
  unanswered.set(key, request);
  const answer = await send(request);
  unanswered.delete(key);
  return answer;
}

/** @type {Map<string, Promise<any>>} */
const settled = new Map();

/** For answers that never change. @param {string} path @param {string} [token] */
function askAndKeep(path, token) {
  const answer = settled.get(path) ?? ask(path, { token });
  settled.set(path, answer);
  answer.catch(() => settled.delete(path));
  return answer;
}

/** @returns {Promise<Server>} */
export const aboutServer = () => askAndKeep('server');

/** @param {string} board @param {string} [coords] @returns {Promise<Layout>} */
export const namedLayout = (board, coords = 'standard') =>
  askAndKeep(`board?${new URLSearchParams({ board, coords })}`);

/** With a seat's token it is answered even when the address is past its share.
 * @param {Game} game @param {string} [token] @returns {Promise<Layout>} */
export const layoutOf = ({ id, terms }, token) =>
  terms.board === 'graph' || token
    ? askAndKeep(`games/${id}/board`, token)
    : namedLayout(terms.board, terms.coords);
