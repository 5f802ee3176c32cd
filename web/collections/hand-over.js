// Taking files from another screen to that of the collections, which adds them.

/** What was chosen or dropped. With a folder among it, `entries` has all of it.
 * @typedef {{files: Blob[], entries?: FileSystemEntry[]}} Source */

/** @type {Source[]} */
const waiting = [];

/** @param {Source} source */
export function handOver(source) {
  waiting.push(source);
  if (location.hash === '#/collections') dispatchEvent(new Event('hashchange'));
  else location.assign('#/collections');
}

export const takeHandedOver = () => waiting.splice(0);
