// The collections that this browser can use, and the one that it searches.
import { api } from '../shared/api.js';
import { allOwned, load, loadForTab, store, storeForTab } from '../shared/storage.js';

const CHOSEN = 'chosen-collection';
const VISITED = 'visited-collections';
const MOST_VISITED = 50;

/** @returns {string[]} */
const visitedIds = () => load(VISITED, []);

/** This tab's, and then the one that was last chosen in any. */
const chosenIds = () => [loadForTab(CHOSEN, ''), load(CHOSEN, '')];

/** Those that are offered to all, this browser's own, and those that it has visited or chosen.
 * @param {AbortSignal} signal @param {string} [other] the id of one more
 * @returns {Promise<{collections: Collection[], largest_upload: number}>} */
export function listCollections(signal, other) {
  const owned = allOwned('collection').map(({ id }) => id);
  const ids = new Set([...owned, ...visitedIds(), ...chosenIds(), other].filter(Boolean));
  return api(`collections?${new URLSearchParams({ ids: [...ids].join() })}`, { signal });
}

/** @param {string} id */
export const rememberCollection = (id) =>
  store(VISITED, [...new Set([id, ...visitedIds()])].slice(0, MOST_VISITED));

/** One that an address names. It is listed from now on. @param {string} id @param {AbortSignal} signal */
export async function visitCollection(id, signal) {
  const { collections } = await listCollections(signal, id);
  const collection = collections.find((each) => each.id === id);
  if (!collection) throw new Error('this collection has been deleted, or is on another device');
  rememberCollection(id);
  return collection;
}

/** Keeps this tab to a collection, whatever is chosen in others. @param {string} id */
export const chooseForTab = (id) => storeForTab(CHOSEN, id);

/** @param {string} id */
export function chooseCollection(id) {
  chooseForTab(id);
  store(CHOSEN, id);
}

/** A choice that is gone is passed over.
 * @param {Collection[]} collections @param {string} [held] an id that comes before the stored ones
 * @returns {Collection | undefined} */
export const chosenOf = (collections, held) =>
  [held, ...chosenIds()].flatMap((id) => collections.filter((each) => each.id === id))[0] ??
  collections[0];
