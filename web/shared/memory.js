// What this browser remembers: its seats, studies and preferences. Each has a key of its own, so that
// two tabs never overwrite one another. Without storage they last as long as the tab.

const PREFIX = 'tengen.';

/** What could not be stored. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function recall(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key)) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value null forgets it */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** The same for a text that is this tab's alone, and outlasts a reload.
 * @param {string} key @param {string} fallback */
export function recallInTab(key, fallback) {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {string} text */
export function rememberInTab(key, text) {
  try {
    sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // Then the fallback serves, since tabs without storage share nothing.
  }
}

/** 22 random characters. */
export const newSecret = () =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(18)))).slice(0, 22);

/** A secret of this browser's own, by which the server knows it again. @param {string} key */
export function ownSecret(key) {
  remember(key, recall(key, newSecret()));
  return recall(key, '');
}

/** Everything of one kind, the latest first. @param {string} kind @returns {any[]} */
export function everyKept(kind) {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.replace(PREFIX, ''));
  } catch {
    // Then the unsaved ones are all there are.
  }
  return [...keys]
    .flatMap((key) => (key.startsWith(`${kind}.`) && recall(key, /** @type {any} */ (null))) || [])
    .sort((a, b) => b.since - a.since);
}

/**
 * @typedef {object} Seat
 * @property {string} id
 * @property {string} token
 * @property {Colour[]} you
 * @property {number} since
 * @property {string} [otherToken] of the other seat, if this browser was given that too
 * @property {number} [seatVersion] of the game, when `you` was last asked for
 * @property {boolean} [isRematch]
 * @property {boolean} [isHidden] from My games
 */

/** @param {string} id @returns {Seat | null} */
export const seatIn = (id) => recall(`seat.${id}`, null);

/** @param {string} id @param {string} token @param {Colour[]} you @param {Partial<Seat>} [more] */
export function keepSeat(id, token, you, more) {
  remember(`seat.${id}`, { since: Date.now(), ...seatIn(id), id, token, you, ...more });
}

/** @returns {Seat[]} */
export const allSeats = () => everyKept('seat').filter(({ isHidden }) => !isHidden);

/** A study or a set of problems that this browser may change.
 * @typedef {{id: string, token: string, title: string, since: number}} Possession */

/** @param {'study' | 'set'} kind @param {string} id @returns {Possession | null} */
export const possession = (kind, id) => recall(`${kind}.${id}`, null);

/** @param {'study' | 'set'} kind @param {{id: string, token: string, title: string}} what */
export function possess(kind, { id, token, title }) {
  remember(`${kind}.${id}`, { since: Date.now(), ...possession(kind, id), id, token, title });
}

/** @param {'study' | 'set'} kind @returns {Possession[]} */
export const possessions = (kind) => everyKept(kind);
