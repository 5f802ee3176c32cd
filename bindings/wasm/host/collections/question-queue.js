// A tab's questions about collections, which take turns at one worker.
import { CollectionWorker } from './collection-worker.js';

/** Milliseconds for which a question that is no longer wanted may go on. Ending its worker closes the
 * indexes, and most searches take less time than opening one again. */
const GRACE = 1000;
/** Milliseconds without a question, after which the memory of the indexes is given back. */
const LONGEST_IDLE = 300_000;

export class QuestionQueue {
  #worker = new CollectionWorker();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #ending;

  /** Null if the signal has aborted. @param {CollectionQuestion} question @param {AbortSignal} [signal] */
  ask(question, signal) {
    return this.#inTurn(async () => {
      if (signal?.aborted) return null;
      const giveUp = () => this.#endAfter(GRACE);
      clearTimeout(this.#ending);
      signal?.addEventListener('abort', giveUp);
      try {
        return await this.#worker.run({ question });
      } finally {
        signal?.removeEventListener('abort', giveUp);
        this.#endAfter(LONGEST_IDLE);
      }
    });
  }

  /** Closes all indexes, once the questions before have their answers. */
  release() {
    this.#inTurn(async () => this.#worker.end());
  }

  /** @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const result = this.#last.then(work);
    this.#last = result.catch(() => {});
    return result;
  }

  /** @param {number} time */
  #endAfter(time) {
    clearTimeout(this.#ending);
    this.#ending = setTimeout(() => this.#worker.end(), time);
  }
}
