// The studies that show a collection's games. Each is *passing* until the user makes something of it:
// it is listed apart, and only the latest few are kept.
import { allOwned, loadOwned, store } from '../shared/storage.js';

export const MOST_PASSING = 10;

/** The latest first. */
export const passingStudies = () => allOwned('study').filter(({ isPassing }) => isPassing);

/** Makes it a study like any other. @param {string} id */
export function keepStudy(id) {
  const owned = loadOwned('study', id);
  if (owned?.isPassing) store(`study.${id}`, { ...owned, isPassing: undefined });
}
