// A pupil's answer is in the browser's storage until the server has graded it, so a reload loses none.
// The server counts an answer once, however often it comes.
import { api, apiUntilAnswered, isTransient } from '../shared/api.js';
import { loadAll, newSecret, store } from '../shared/storage.js';

/** @type {Record<string, string | undefined>} */
const MARK_TEXTS = { right: 'It was right.', wrong: 'It was not right.' };

/** @param {string} set @param {object} body @param {(why: unknown) => void} onDelay
 * @param {AbortSignal} signal takes the answer back
 * @returns {Promise<Grade>} */
export function sendAnswer(set, body, onDelay, signal) {
  const key = `answer.${set}.${newSecret()}`;
  store(key, { key, body, since: Date.now() });
  return apiUntilAnswered(`sets/${set}/try`, { body, signal }, onDelay).finally(() =>
    store(key, null),
  );
}

/** Sends what an earlier visit left, and says how the last of it was graded, or gives "".
 * @param {string} set */
export async function sendStoredAnswers(set) {
  let message = '';
  for (const { key, body } of loadAll(`answer.${set}`).reverse()) {
    try {
      const { mark } = await api(`sets/${set}/try`, { body });
      message = `Your last answer has been sent. ${MARK_TEXTS[mark] ?? ''}`;
    } catch (error) {
      if (isTransient(error)) throw error;
      message = 'Your last answer could not be counted.';
    }
    store(key, null);
  }
  return message;
}
