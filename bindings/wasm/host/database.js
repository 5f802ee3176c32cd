// IndexedDB, as tengen uses it: opening it, bringing it up to date, and transactions as promises.
// docs/formats.md describes what it holds.

/** Each step makes the next version from the one before. Add steps, and never change one that has
 * been released; tests/compatibility keeps a store of each version, which must go on opening. All
 * steps are one transaction, so they happen wholly or not at all, and may wait only for its requests.
 * @type {((database: IDBDatabase, transaction: IDBTransaction) => void | Promise<void>)[]} */
export const STEPS = [
  (database) => {
    for (const name of ['documents', 'state', 'files']) database.createObjectStore(name);
  },
];

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;
  #steps;
  #name;

  constructor(steps = STEPS, name = 'tengen') {
    this.#steps = steps;
    this.#name = name;
  }

  async #open() {
    const request = indexedDB.open(this.#name, this.#steps.length);
    request.onupgradeneeded = async ({ oldVersion }) => {
      const transaction = /** @type {IDBTransaction} */ (request.transaction);
      try {
        for (const step of this.#steps.slice(oldVersion)) await step(request.result, transaction);
      } catch {
        transaction.abort();
      }
    };
    const connection = await resultOf(request);
    // A newer version in another tab must not be kept waiting. Opening again then fails.
    connection.onversionchange = connection.onclose = () => {
      connection.close();
      this.#connection = null;
    };
    return connection;
  }

  /** Gives what `work` does, once its writes are on the disk. If it throws, none is made. It may
   * wait only for its own requests, since a transaction ends when it has none.
   * @template T @param {IDBTransactionMode} mode
   * @param {(stores: Record<string, IDBObjectStore>) => Promise<T>} work */
  async transact(mode, work) {
    let names, transaction;
    try {
      const connection = await (this.#connection ??= this.#open());
      names = [...connection.objectStoreNames];
      transaction = connection.transaction(names, mode, { durability: 'strict' });
    } catch (error) {
      this.#connection = null;
      throw error;
    }
    const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)]));
    const ended = new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    const result = await work(stores).catch((error) => {
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw error;
    });
    if (!(await ended)) throw transaction.error;
    return result;
  }
}

/** Why the store failed, as a sentence. @param {unknown} error */
export function reasonOf(error) {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'This browser’s storage is full.';
  if (name === 'VersionError') return 'A newer tengen has opened this browser’s storage.';
  return 'This browser does not let tengen use its storage.';
}
