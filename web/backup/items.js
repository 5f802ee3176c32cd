// What backing up and restoring share: this browser's keys to its items, and many requests in a row.
import { api, codeOf, isTransient, isUnreachable, whenWorthRetrying } from '../shared/api.js';
import { load, loadAll, store } from '../shared/storage.js';
import { plural } from '../shared/wording.js';

const LONGEST_HISTORY = 200; // past which an old backup comes back as a copy
const AT_ONCE = 3; // requests, which leaves a browser connections for the rest of the page

/** @typedef {import('./file.js').Kind} Kind */

/** A seat, or a study or a set that this browser owns, as it is stored.
 * @typedef {import('./file.js').Key & import('./file.js').Lineage &
 *   {since: number, title?: string, otherToken?: string, isHidden?: boolean, isPassing?: boolean}} Held */

/** @typedef {{name: string, why: unknown}} Failure */

/** @typedef {{signal: AbortSignal, onProgress: (done: number, total: number) => void}} Watcher */

/** @type {Kind[]} */
export const KINDS = ['game', 'study', 'set'];

/** @param {Kind} kind */
const prefixOf = (kind) => (kind === 'game' ? 'seat' : kind);

/** @param {Kind} kind @returns {Held[]} */
export const allHeld = (kind) => loadAll(prefixOf(kind));

/** @param {Kind} kind @param {string} id @returns {Held | null} */
export const loadHeld = (kind, id) => load(`${prefixOf(kind)}.${id}`, null);

/** @param {Kind} kind @param {string} id @param {object | null} held */
export const storeHeld = (kind, id, held) => store(`${prefixOf(kind)}.${id}`, held);

/** A history with more in it, the latest last. @param {string[][]} parts */
export const historyOf = (...parts) =>
  [...new Set(parts.flat().reverse())].slice(0, LONGEST_HISTORY).reverse();

/** What a state of an item adds to its history.
 * @param {{content: {fingerprint?: unknown}, edits?: Edit[]}} item */
export const tracesOf = ({ content: { fingerprint }, edits = [] }) => [
  ...edits.map(({ request }) => request),
  ...(typeof fingerprint === 'string' ? [fingerprint] : []),
];

/** Such as "2 games and 1 study". @param {Kind[]} kinds one for each item */
export function countText(kinds) {
  const parts = KINDS.flatMap((kind) => {
    const count = kinds.filter((each) => each === kind).length;
    return count ? plural(count, kind).replace('studys', 'studies') : [];
  });
  return new Intl.ListFormat('en-GB').format(parts);
}

/** Whether the service has no such item for this token. @param {unknown} error */
export const isMissing = (error) => /^(no-item|not-yours)$/.test(codeOf(error));

/** As api(), but it waits out the server's limits. Such a refusal has changed nothing, so even a
 * request that is sent `once` may be repeated after it.
 * @param {string} path @param {import('../shared/api.js').Options} options @param {AbortSignal} signal */
export async function apiWithinLimits(path, options, signal) {
  for (;;) {
    try {
      return await api(path, options);
    } catch (error) {
      if (!isTransient(error) || isUnreachable(error) || signal.aborted) throw error;
      await whenWorthRetrying(error);
    }
  }
}

/** Works on a few at a time, until all are done, the signal is raised or one throws.
 * @template T @param {T[]} all @param {AbortSignal} signal @param {(each: T) => Promise<void>} work */
export async function workThrough(all, signal, work) {
  let next = 0;
  /** @type {unknown[]} */
  const errors = [];
  async function takeTurns() {
    while (next < all.length && !signal.aborted && !errors.length)
      await work(all[next++]).catch((error) => errors.push(error));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  if (errors.length) throw errors[0];
}
