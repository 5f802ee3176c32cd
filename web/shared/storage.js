// localStorage: this browser's seats, studies and preferences. Each has a key of its own, so that
// two tabs never overwrite one another. Without storage they last as long as the tab.

const PREFIX = 'tengen.';

/** What could not be stored. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function load(key, fallback) {
  if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key)) ?? fallback;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value null removes it */
export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** sessionStorage, for a text that belongs to one tab and outlasts a reload.
 * @param {string} key @param {string} fallback */
export function loadForTab(key, fallback) {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {string} text */
export function storeForTab(key, text) {
  try {
    sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // Then the fallback serves, since tabs without storage share nothing.
  }
}

/** 22 random characters. */
export const newSecret = () =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(18)))).slice(0, 22);

/** The secret under a key, made on first use. The server recognises this browser by it. @param {string} key */
export function storedSecret(key) {
  store(key, load(key, newSecret()));
  return load(key, '');
}

/** Whether all that was stored will outlast the tab. */
export const isAllStored = () => !unsaved.size;

/** The keys that begin so, with their values. Years of use leave many thousands, so others are
 * passed over first.
 * @param {string[]} starts @returns {[string, any][]} */
export function allEntries(...starts) {
  const wanted = (starts.length ? starts : ['']).map((start) => PREFIX + start);
  const keys = [...unsaved.keys()].map((key) => PREFIX + key);
  try {
    for (const key of Object.keys(localStorage)) keys.push(key);
  } catch {
    // Then the unsaved ones are all there are.
  }
  const found = new Set(keys.filter((key) => wanted.some((start) => key.startsWith(start))));
  return [...found]
    .map((key) => key.slice(PREFIX.length))
    .map((key) => /** @type {[string, any]} */ ([key, load(key, null)]))
    .filter(([, value]) => value !== null);
}

/** Everything of one kind, the latest first. @param {string} kind @returns {any[]} */
export const loadAll = (kind) =>
  allEntries(`${kind}.`)
    .map(([, value]) => value)
    .sort((a, b) => b.since - a.since);

/**
 * @typedef {object} Seat
 * @property {string} id
 * @property {string} token
 * @property {Colour[]} you
 * @property {number} since
 * @property {string} [otherToken] of the other seat, if this browser was given that too
 * @property {number} [seatVersion] of the game, when `you` was last asked for
 * @property {boolean} [isRematch]
 * @property {boolean} [awaitsResult] for the rating: the game was unfinished when last seen
 * @property {string} [lesson] what the coach said of the game
 * @property {boolean} [isHidden] from My games
 */

/** @param {string} id @returns {Seat | null} */
export const seatIn = (id) => load(`seat.${id}`, null);

/** @param {string} id @param {string} token @param {Colour[]} you @param {Partial<Seat>} [more] */
export function storeSeat(id, token, you, more) {
  store(`seat.${id}`, { since: Date.now(), ...seatIn(id), id, token, you, ...more });
}

/** @returns {Seat[]} */
export const allSeats = () => loadAll('seat').filter(({ isHidden }) => !isHidden);

/** A study, a set of problems or a collection that this browser may change. A study that was opened
 * from a collection has what it `shows`, and at first `isPassing`.
 * @typedef {{id: string, token: string, title: string, since: number, shows?: string, isPassing?: boolean}} Owned */

/** @typedef {'study' | 'set' | 'collection'} OwnedKind */

/** @param {OwnedKind} kind @param {string} id @returns {Owned | null} */
export const loadOwned = (kind, id) => load(`${kind}.${id}`, null);

/** @param {OwnedKind} kind @param {{id: string, token: string, title: string}} what */
export function storeOwned(kind, { id, token, title }) {
  store(`${kind}.${id}`, { since: Date.now(), ...loadOwned(kind, id), id, token, title });
}

/** @param {OwnedKind} kind @returns {Owned[]} */
export const allOwned = (kind) => loadAll(kind);
