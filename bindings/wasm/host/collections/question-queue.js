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
      clearTimeout(this.#ending);
      const giveUp = () => this.#endAfter(GRACE);
      try {
        // An abort does not stop the opening, which the next question is likely to need.
        const opened = await this.#worker.run({ open: question.id });
        if (signal?.aborted) return null;
        if (opened?.status !== 200) return opened;
        signal?.addEventListener('abort', giveUp);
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
