// Who is solving problems in this browser. Several pupils may share it, so each name has a secret of
// its own, by which the server knows that pupil.
import { ownSecret, recall, remember } from '../shared/memory.js';

/** @param {string} name */
const keyOf = (name) => `pupil.${name.trim().replace(/\s+/g, ' ').normalize('NFKC').toLowerCase()}`;

/** The name that was given last, or "". */
export const pupilName = () => recall('pupil-name', '');

/** The secret of a name, or "" if it has not been used here. @param {string} name */
export const secretOf = (name) => recall(keyOf(name), recall('pupil', ''));

/** @param {string} name */
export function becomePupil(name) {
  remember(keyOf(name), secretOf(name) || null);
  ownSecret(keyOf(name));
  remember('pupil', null);
  remember('pupil-name', name.trim());
}

/** The first release stored one secret, as "pupil". It belongs to the name that was stored with it,
 * or else to the first that is given. */
export function keepPupilByName() {
  if (recall('pupil', '') && recall('name', '').trim()) becomePupil(recall('name', ''));
}
