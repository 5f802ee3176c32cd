// The service's documents in IndexedDB.
//
// Each commit raises a revision, and happens only if the store is still at the revision that this
// service has read. IndexedDB runs one writing transaction at a time, so of two services that began
// from the same revision only one can commit. That, and not the choice of a leading tab, is what
// keeps two tabs from corrupting a game.
//
// What cannot be written stays here, and goes with the next commit that can.
import { reasonOf, resultOf } from './database.js';

/** @typedef {{time: number, lastNumber: number}} Counters the service's, at its last commit */

/** Texts by id, and null for what is deleted. @typedef {Map<string, string | null>} Changes */

/** Another tab has written to the store, so the service's memory is out of date. */
export class Overtaken extends Error {}

export class DocumentStore {
  /** @type {Counters} */
  counters = { time: 0, lastNumber: 0 };
  /** Why the last commit failed, or "". */
  failure = '';
  /** @type {Changes} */
  #unsaved = new Map();
  /** Null if the store could not be read at the start. @type {number | null} */
  #revision = null;
  #database;

  /** @param {import('./database.js').Database} database */
  constructor(database) {
    this.#database = database;
  }

  get hasUnsaved() {
    return this.#unsaved.size > 0;
  }

  /** Reads where the store stands. A service that has unsaved work goes on from that instead. */
  async open() {
    if (this.hasUnsaved) return;
    try {
      const { revision = 0, ...counters } =
        (await this.#database.transact('readonly', ({ state }) =>
          resultOf(state.get('service')),
        )) ?? this.counters;
      [this.#revision, this.counters, this.failure] = [revision, counters, ''];
    } catch (error) {
      [this.#revision, this.failure] = [null, reasonOf(error)];
    }
  }

  /** A store that could not be read at the start is good if it turns out to be empty.
   * @param {IDBObjectStore} state */
  async #checkRevision(state) {
    const { revision = 0 } = (await resultOf(state.get('service'))) ?? {};
    if (revision !== (this.#revision ?? 0)) throw new Overtaken();
    return revision;
  }

  /** Unsaved work exists nowhere else, so a service that has any is never given up.
   * @param {unknown} error */
  #throwIfOvertaken(error) {
    if (error instanceof Overtaken && !this.hasUnsaved) throw error;
  }

  /** Throws Overtaken if that is so. */
  async check() {
    await this.#database
      .transact('readonly', ({ state }) => this.#checkRevision(state))
      .catch((error) => this.#throwIfOvertaken(error));
  }

  /** A document's text, null if there is none, and undefined if that cannot be told.
   * @param {string} id @returns {Promise<string | null | undefined>} */
  async read(id) {
    if (this.#unsaved.has(id)) return this.#unsaved.get(id);
    try {
      return await this.#database.transact('readonly', async ({ state, documents }) => {
        await this.#checkRevision(state);
        return (await resultOf(documents.get(id))) ?? null;
      });
    } catch (error) {
      this.#throwIfOvertaken(error);
      // Where nothing can be stored, nothing has been.
      return this.#revision === null ? null : undefined;
    }
  }

  /** Unless it throws Overtaken, the changes are then either on the disk or held as unsaved.
   * @param {Changes} changes @param {Counters} counters */
  async commit(changes, counters) {
    const all = new Map([...this.#unsaved, ...changes]);
    try {
      this.#revision = await this.#database.transact('readwrite', async ({ state, documents }) => {
        const revision = (await this.#checkRevision(state)) + 1;
        for (const [id, text] of all)
          text === null ? documents.delete(id) : documents.put(text, id);
        state.put({ revision, ...counters }, 'service');
        return revision;
      });
      [this.#unsaved, this.failure] = [new Map(), ''];
    } catch (error) {
      this.#throwIfOvertaken(error);
      this.#unsaved = all;
      this.failure =
        error instanceof Overtaken
          ? 'Another tab has changed this browser’s storage.'
          : reasonOf(error);
      await this.#deleteAlone([...changes.keys()].filter((id) => changes.get(id) === null));
    }
    this.counters = counters;
  }

  /** A full store refuses any transaction that writes, even one that deletes more. So this makes
   * room without raising the revision; at worst another tab brings back what was deleted.
   * @param {string[]} ids */
  async #deleteAlone(ids) {
    if (!ids.length) return;
    await this.#database
      .transact('readwrite', async ({ documents }) => ids.forEach((id) => documents.delete(id)))
      .catch(() => {}); // they stay among the unsaved
  }
}
