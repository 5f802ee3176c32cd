// A tab's hold on one worker of collection-thread.js, which starts when it is first needed.
import { notDownloaded } from '../answers.js';

export class CollectionWorker {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {(answer: ServiceAnswer | null) => void} */
  #resolve = () => {};
  /** That an upload has read so far. */
  games = 0;

  /** One at a time. It gives null if the worker is ended first.
   * @param {ToCollectionThread} order @returns {Promise<ServiceAnswer | null>} */
  run(order) {
    return new Promise((resolve) => {
      this.#resolve = resolve;
      (this.#worker ??= this.#start()).postMessage(order);
    });
  }

  /** Stops its work, and gives its memory back. */
  end() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#resolve(null);
  }

  #start() {
    const worker = new Worker(new URL('collection-thread.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#receive({ answer: notDownloaded(), isSpent: true });
    };
    return worker;
  }

  /** @param {FromCollectionThread} message */
  #receive(message) {
    if ('games' in message) return void (this.games = message.games);
    this.#resolve(message.answer);
    if (message.isSpent) this.end();
  }
}
