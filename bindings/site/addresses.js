// The addresses and cache names on which the page, the service worker and the manifest agree.

/** The query with which the system opens the page for a file: see the manifest's file_handlers. */
export const LAUNCHED = 'launched';
/** The query with which the service worker opens it for what another app has shared. */
export const SHARED = 'shared';

/** @param {{search: string}} address */
export const isOpeningFiles = ({ search }) =>
  [LAUNCHED, SHARED].some((name) => new URLSearchParams(search).has(name));

/** Caches belong to the origin, where other apps and other copies of this site may live. A URL has
 * no space, so no site's names begin with those of another.
 * @param {string} site its URL @param {'version' | 'shared'} kind */
export const cachePrefix = (site, kind) => `tengen ${site} ${kind} `;
