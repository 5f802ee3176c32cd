// Makes the offline copy of the service worker's own version, from files that it has verified.
/* global SITE_VERSION, SITE_PAGE, SITE_DIGESTS */
import { bestBuildOf } from '../wasm/runtime/features.js';
import { Copies } from './copies.js';

export const SITE = new URL('.', location.href).href;
export const [PLAIN_BUILD, RELAXED_BUILD] = ['service.bin', 'service-relaxed.bin'];
export const copies = new Copies(SITE);

const FOLDER = `${SITE}${SITE_VERSION}/`;

/** The response, if it is this version's file. Its status and type prove nothing: a host may give a
 * page, or another version's file, for one that it lacks.
 * @param {string} name @param {Response | undefined} response */
async function verified(name, response) {
  if (!response?.ok) return null;
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  const digits = Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const headers = { 'Content-Type': response.headers.get('Content-Type') ?? '' };
  return digits === SITE_DIGESTS[name] ? new Response(bytes, { headers }) : null;
}

/** Takes a file from the nearest place that has it: the copy of another version, the browser's own
 * cache however stale, or the host. @param {string} name */
async function obtain(name) {
  for (const version of await copies.versions()) {
    const file = await verified(name, await copies.file(version, name));
    if (file) return file;
  }
  for (const cache of /** @type {const} */ (['force-cache', 'reload'])) {
    const file = await verified(name, await fetch(FOLDER + name, { cache }));
    if (file) return file;
  }
  throw new Error(`the host does not have this version's ${name}`);
}

/** Stores what the copy lacks. Its page comes from this script, since a host's index.html may be that
 * of any version. */
export async function completeCopy() {
  if (await copies.page(SITE_VERSION)) return;
  const cache = await copies.open(SITE_VERSION);
  const unused = `${bestBuildOf('service')}.bin` === PLAIN_BUILD ? RELAXED_BUILD : PLAIN_BUILD;
  const names = Object.keys(SITE_DIGESTS).filter((name) => name !== unused);
  /** @param {string} name */
  const store = async (name) =>
    (await cache.match(FOLDER + name)) ?? cache.put(FOLDER + name, await obtain(name));
  // The large files go one at a time, and after the screens that the user may be about to open.
  const isLarge = (/** @type {string} */ name) => name.endsWith('.bin');
  await Promise.all(names.filter((name) => !isLarge(name)).map(store));
  for (const name of names.filter(isLarge)) await store(name);
  const headers = { 'Content-Type': 'text/html; charset=utf-8' };
  await cache.put(SITE, new Response(SITE_PAGE, { headers }));
  if (!(await copies.page(SITE_VERSION))) throw new Error('it was deleted as it was being made');
}
