// Asking a collection about positions. An answer is given out only for the very question that it
// answers, and only the latest question is worked on.
import { api } from '../shared/api.js';
import { afterReconnect } from '../shared/errors.js';
import { pause } from '../shared/pause.js';
import { stoppable } from '../shared/stopping.js';

const SETTLING_PAUSE = 120; // longer than a held key takes to repeat
const MOST_KEPT = 50;

/** @typedef {{found?: SearchResult, error?: unknown}} Outcome */

/** A collection never changes, so these outlast a study's screen. @type {Map<string, Outcome>} */
const answers = new Map();

export class Searches {
  /** @type {(Outcome & Stoppable & {key: string}) | null} */
  #latest = null;
  #onAnswer;
  #signal;

  /** @param {() => void} onAnswer @param {AbortSignal} signal */
  constructor(onAnswer, signal) {
    this.#onAnswer = onAnswer;
    this.#signal = signal;
  }

  stop() {
    this.#latest?.stop();
    this.#latest = null;
  }

  /** It has neither member until the answer has come.
   * @param {string} id of the collection @param {object} body @returns {Outcome} */
  outcomeOf(id, body) {
    const key = id + JSON.stringify(body);
    if (this.#latest?.key === key) return this.#latest;
    this.stop();
    const search = (this.#latest = { key, ...stoppable(this.#signal), ...answers.get(key) });
    if (!search.found) this.#ask(id, body, search);
    return search;
  }

  /** @param {string} id @param {object} body @param {Outcome & Stoppable & {key: string}} search */
  async #ask(id, body, search) {
    const { key, signal } = search;
    try {
      await pause(SETTLING_PAUSE);
      search.found = await api(`collections/${id}/search`, { body, signal });
      answers.set(key, { found: search.found });
      if (answers.size > MOST_KEPT) answers.delete([...answers.keys()][0]);
    } catch (error) {
      search.error = error;
      afterReconnect(error, () => signal.aborted || (this.stop(), this.#onAnswer()));
    }
    if (!signal.aborted) this.#onAnswer();
  }
}
