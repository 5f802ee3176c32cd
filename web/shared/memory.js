// What this browser remembers: its seats and its preferences. Each has a key of its own, so that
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

/** @typedef {{id: string, token: string, you: Colour[], since: number}} Seat */

/** @param {string} id @returns {Seat | null} */
export const seatIn = (id) => recall(`seat.${id}`, null);

/** @param {string} id @param {string} token @param {Colour[]} you */
export function keepSeat(id, token, you) {
  remember(`seat.${id}`, { id, token, you, since: seatIn(id)?.since ?? Date.now() });
}

/** @param {string} id */
export const dropSeat = (id) => remember(`seat.${id}`, null);

/** The latest first. */
export function allSeats() {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key.replace(PREFIX, ''));
  } catch {
    // Then the unsaved ones are all there are.
  }
  return [...keys]
    .flatMap((key) => (key.startsWith('seat.') && seatIn(key.slice(5))) || [])
    .sort((a, b) => b.since - a.since);
}
