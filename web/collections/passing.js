// The studies that show a collection's games. Each is *passing* until the user makes something of it:
// it is listed apart, and only the latest few are kept.
import { allEntries, allOwned, loadOwned, newSecret, store } from '../shared/storage.js';

export const MOST_PASSING = 10;

/** How long a tab is believed to have a study open, since one that is killed cannot say otherwise.
 * It is no heartbeat, because a browser stops the timers of a tab that is out of sight. */
const LONGEST_OPEN = 30 * 86_400_000;

/** Those of games, the latest shown first. An empty board is none, and has no dot in what it shows. */
export const passingStudies = () =>
  allOwned('study').filter(({ isPassing, shows }) => isPassing && shows?.includes('.'));

/** Those past the latest few that no tab has open. */
export function surplusStudies() {
  const open = new Set();
  for (const [key, { id, since }] of allEntries('open-study.'))
    if (Date.now() - since < LONGEST_OPEN) open.add(id);
    else store(key, null);
  return passingStudies()
    .slice(MOST_PASSING)
    .filter(({ id }) => !open.has(id));
}

/** Tells all tabs that a study is on show, until the signal aborts.
 * @param {string} id @param {AbortSignal} signal */
export function holdOpen(id, signal) {
  const key = `open-study.${newSecret()}`;
  /** @param {boolean} isOpen */
  function mark(isOpen) {
    const [owned, since] = [loadOwned('study', id), Date.now()];
    if (owned?.isPassing) store(`study.${id}`, { ...owned, since });
    store(key, isOpen && owned?.isPassing ? { id, since } : null);
  }
  mark(true);
  for (const type of ['pageshow', 'focus']) addEventListener(type, () => mark(true), { signal });
  addEventListener('pagehide', () => mark(false), { signal });
  signal.addEventListener('abort', () => mark(false));
}

/** Makes it a study like any other. @param {string} id */
export function keepStudy(id) {
  const owned = loadOwned('study', id);
  if (owned?.isPassing) store(`study.${id}`, { ...owned, isPassing: undefined });
}
