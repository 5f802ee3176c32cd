// Asking the server. Paths are relative, so the page works wherever a proxy puts it.
import { pause } from './pause.js';

const RETRIES = 4;
const PATIENCE = 120_000; // a proof may have a queue before it

/** The server's no, or its silence, with a sentence for the user. */
export class Refusal extends Error {
  /** @param {{code: string, error: string, game?: Game}} answer */
  constructor({ code, error, game }) {
    super(error);
    this.code = code;
    this.game = game;
  }
}

/** @param {string} path @param {object | undefined} body @param {string | undefined} token */
async function askOnce(path, body, token) {
  /** @type {Record<string, string>} */
  const headers = {};
  const isFile = body instanceof Blob;
  if (body) headers['Content-Type'] = isFile ? 'application/octet-stream' : 'application/json';
  if (token) headers.Authorization = `Bearer ${token}`;
  const method = body ? 'POST' : 'GET';
  let response, answer;
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    response = await fetch(`api/${path}`, {
      method,
      headers,
      body: isFile ? body : JSON.stringify(body),
      signal,
    });
    answer = await response.json();
  } catch {
    throw new Refusal(
      response?.status === 413
        ? { code: 'too-large', error: 'that is more than the server takes' }
        : { code: 'offline', error: 'the server cannot be reached' },
    );
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/**
 * A GET, or with a body, which may be a file, a POST. It tries again where it got no answer, which is safe: the server
 * does nothing twice. Only what makes something new would, so that is asked for once.
 * @param {string} path
 * @param {{body?: object, token?: string, once?: boolean}} [options]
 * @returns {Promise<any>}
 */
export async function ask(path, { body, token, once } = {}) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await askOnce(path, body, token);
    } catch (error) {
      const passes =
        error instanceof Refusal && /^(offline|closing|rate|crowded)$/.test(error.code);
      if (!passes || once || attempt === RETRIES) throw error;
      await pause(250 * 2 ** attempt);
    }
  }
}

/** @type {Map<string, Promise<any>>} */
const settled = new Map();

/** For answers that never change. @param {string} path */
function askAndKeep(path) {
  const answer = settled.get(path) ?? ask(path);
  settled.set(path, answer);
  answer.catch(() => settled.delete(path));
  return answer;
}

/** @returns {Promise<Server>} */
export const aboutServer = () => askAndKeep('server');

/** @param {string} board @param {string} [coords] @returns {Promise<Layout>} */
export const namedLayout = (board, coords = 'standard') =>
  askAndKeep(`board?${new URLSearchParams({ board, coords })}`);

/** @param {Game} game @returns {Promise<Layout>} */
export const layoutOf = ({ id, terms }) =>
  terms.board === 'graph'
    ? askAndKeep(`games/${id}/board`)
    : namedLayout(terms.board, terms.coords);
