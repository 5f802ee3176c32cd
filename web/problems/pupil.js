// Who is solving problems in this browser. Several pupils may share it, so each name has a secret of
// its own, by which the server knows that pupil.
import { ownSecret, recall, recallInTab, remember, rememberInTab } from '../shared/memory.js';

/** @param {string} name */
const keyOf = (name) => `pupil.${name.trim().replace(/\s+/g, ' ').normalize('NFKC').toLowerCase()}`;

/** This tab's pupil: at first whoever gave their name last, or "". */
export function pupilName() {
  const name = recallInTab('pupil-name', recall('pupil-name', ''));
  if (name) rememberInTab('pupil-name', name);
  return name;
}

/** The secret of a name, or "" if it has not been used here. @param {string} name */
export const secretOf = (name) => recall(keyOf(name), recall('pupil', ''));

/** @param {string} name */
export function becomePupil(name) {
  remember(keyOf(name), secretOf(name) || null);
  ownSecret(keyOf(name));
  remember('pupil', null);
  remember('pupil-name', name.trim());
  rememberInTab('pupil-name', name.trim());
}

/** The first release stored one secret, as "pupil". It belongs to the name that was stored with it,
 * or else to the first that is given. */
export function keepPupilByName() {
  if (recall('pupil', '') && recall('name', '').trim()) becomePupil(recall('name', ''));
}
