// A pupil's answer is in the browser's storage until the server has judged it, so a reload loses none.
// The server counts an answer once, however often it comes.
import { ask, askUntilAnswered, isPassing } from '../shared/api.js';
import { everyKept, newSecret, remember } from '../shared/memory.js';

/** @type {Record<string, string | undefined>} */
const VERDICTS = { right: 'It was right.', wrong: 'It was not right.' };

/** @param {string} set @param {object} body @param {(why: unknown) => void} onDelay
 * @returns {Promise<Judgement>} */
export function sendAnswer(set, body, onDelay) {
  const key = `answer.${set}.${newSecret()}`;
  remember(key, { key, body, since: Date.now() });
  return askUntilAnswered(`sets/${set}/try`, { body }, onDelay).finally(() => remember(key, null));
}

/** Sends what an earlier visit left, and says how the last of it was judged, or gives "".
 * @param {string} set */
export async function sendKeptAnswers(set) {
  let news = '';
  for (const { key, body } of everyKept(`answer.${set}`).reverse()) {
    try {
      const { mark } = await ask(`sets/${set}/try`, { body });
      news = `Your last answer has been sent. ${VERDICTS[mark] ?? ''}`;
    } catch (error) {
      if (isPassing(error)) throw error;
      news = 'Your last answer could not be counted.';
    }
    remember(key, null);
  }
  return news;
}
