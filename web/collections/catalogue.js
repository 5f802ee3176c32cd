// The collections that this browser can use, and the one that it searches.
import { api } from '../shared/api.js';
import { allOwned, load, store } from '../shared/storage.js';

const CHOSEN = 'chosen-collection';

/** Those that are offered to all, this browser's own, and the chosen one.
 * @param {AbortSignal} signal @param {string} [other] the id of one more
 * @returns {Promise<{collections: Collection[], largest_upload: number}>} */
export function listCollections(signal, other = load(CHOSEN, '')) {
  const ids = new Set([...allOwned('collection').map(({ id }) => id), other].filter(Boolean));
  return api(`collections?${new URLSearchParams({ ids: [...ids].join() })}`, { signal });
}

/** @param {string} id */
export const chooseCollection = (id) => store(CHOSEN, id);

/** @param {Collection[]} collections @returns {Collection | undefined} */
export const chosenOf = (collections) =>
  collections.find(({ id }) => id === load(CHOSEN, '')) ?? collections[0];
