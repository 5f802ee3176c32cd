// Who is solving problems in this browser. Several pupils may share it, so each name has a secret of
// its own, by which the server knows that pupil.
import { load, loadForTab, store, storeForTab, storedSecret } from '../shared/storage.js';

/** @param {string} name */
const keyOf = (name) => `pupil.${name.trim().replace(/\s+/g, ' ').normalize('NFKC').toLowerCase()}`;

/** This tab's pupil: at first whoever gave their name last, or "". */
export function pupilName() {
  const name = loadForTab('pupil-name', load('pupil-name', ''));
  if (name) storeForTab('pupil-name', name);
  return name;
}

/** The secret of a name, or "" if it has not been used here. @param {string} name */
export const secretOf = (name) => load(keyOf(name), load('pupil', ''));

/** With no server there are no pupils. The service knows a set's owner as one, with no name.
 * No name has this key, since those are in lower case. */
export const ownSecret = () => storedSecret('pupil.Owner');

/** @param {string} name */
export function setPupil(name) {
  store(keyOf(name), secretOf(name) || null);
  storedSecret(keyOf(name));
  store('pupil', null);
  store('pupil-name', name.trim());
  storeForTab('pupil-name', name.trim());
}

/** Version 0.1.0 stored one secret, as "pupil". It belongs to the name that was stored with it,
 * or else to the first that is given. */
export function migratePupilSecret() {
  if (load('pupil', '') && load('name', '').trim()) setPupil(load('name', ''));
}
