// A tab's uploads. Each has a worker of its own, whose end stops it and gives its memory back.
import { CollectionWorker } from './collection-worker.js';
import { ID_LENGTH, randomName } from './random-names.js';
import { deleteCollection, storedCollections } from './store.js';

export class Uploads {
  /** Those under way, with the `request` of each. @type {Map<CollectionWorker, string>} */
  #running = new Map();

  get count() {
    return this.#running.size;
  }

  /** Null if the signal has aborted, and then nothing is stored.
   * @param {{file: Blob, name: string, request: string}} upload @param {AbortSignal} [signal] */
  async add({ file, name, request }, signal) {
    const [worker, id] = [new CollectionWorker(), randomName(ID_LENGTH)];
    const giveUp = () => {
      worker.end();
      deleteCollection(id).catch(() => {}); // its worker may have stored it just now
    };
    await storedCollections(); // so that a forbidden store refuses before the work
    if (signal?.aborted) return null;
    this.#running.set(worker, request);
    signal?.addEventListener('abort', giveUp);
    try {
      return await worker.run({ upload: { id, name, file } });
    } finally {
      signal?.removeEventListener('abort', giveUp);
      this.#running.delete(worker);
      worker.end();
    }
  }

  /** The games read so far, or 0. @param {string} request */
  progressOf(request) {
    return [...this.#running].find(([, name]) => name === request)?.[0].games ?? 0;
  }
}
