// The collections in IndexedDB, which docs/formats.md describes. They have a database of their own,
// so that no move waits behind the writing of an index.
import { Database, resultOf } from '../database.js';

/** An index is kept in parts, so that it is never copied whole. They are no Blobs, which a private
 * window may refuse. */
const PART_SIZE = 4 << 20;

/** As in ../database.js, add steps and never change one that has been released.
 * @type {typeof import('../database.js').STEPS} */
const STEPS = [
  (database) => {
    for (const name of ['collections', 'parts']) database.createObjectStore(name);
  },
];

const database = new Database(STEPS, 'tengen-collections');

/** The oldest comes first. */
export async function storedCollections() {
  /** @type {CollectionFacts[]} */
  const all = await database.transact('readonly', ({ collections }) =>
    resultOf(collections.getAll()),
  );
  return all.sort((a, b) => a.created - b.created);
}

/** @param {string} id @returns {Promise<CollectionFacts | undefined>} */
export const storedCollection = (id) =>
  database.transact('readonly', ({ collections }) => resultOf(collections.get(id)));

/** The parts of an index, as far as they are there. @param {string} id */
export async function* storedParts(id) {
  for (let number = 0; ; number++) {
    /** @type {ArrayBuffer | undefined} */
    const part = await database.transact('readonly', ({ parts }) =>
      resultOf(parts.get([id, number])),
    );
    if (!part) return;
    yield part;
  }
}

/** Stores all of it or nothing. @param {CollectionFacts} facts @param {Uint8Array} index */
export const storeCollection = (facts, index) =>
  database.transact('readwrite', async ({ collections, parts }) => {
    for (let number = 0; number * PART_SIZE < index.length; number++) {
      const part = index.slice(number * PART_SIZE, (number + 1) * PART_SIZE);
      await resultOf(parts.put(part.buffer, [facts.id, number]));
    }
    collections.put(facts, facts.id);
  });

/** @param {string} id */
export const deleteCollection = (id) =>
  database.transact('readwrite', async ({ collections, parts }) => {
    collections.delete(id);
    parts.delete(IDBKeyRange.bound([id, 0], [id, Infinity]));
  });
