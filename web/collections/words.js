// Figures about collections, as text.

/** @param {number} count */
export const figure = (count) => count.toLocaleString('en');

/** @param {number} count */
export const gamesText = (count) => `${figure(count)} game${count === 1 ? '' : 's'}`;

/** @param {number} bytes */
export const megabytes = (bytes) => `${Math.max(0.1, bytes / 2 ** 20).toFixed(1)} MB`;

/** @param {number} part @param {number} whole */
export const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;
