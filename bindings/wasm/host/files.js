// Fetching the site's modules and its network. They are gzipped under a name that no host takes
// for gzip, so that they are small whether or not the host compresses what it sends.

/** @param {string} name @param {RequestCache} cache @returns {Promise<Uint8Array<ArrayBuffer>>} */
async function fetchAndUnpack(name, cache) {
  const response = await fetch(new URL(`${name}.bin`, import.meta.url), { cache });
  if (!response.ok || !response.body) throw new Error(`${name}.bin gives ${response.status}`);
  const unpacked = response.body.pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** A version's files never change, so any that the browser has cached will do, unless what it has is
 * a host's error page. @param {string} name */
export const fetchPacked = (name) =>
  fetchAndUnpack(name, 'force-cache').catch(() => fetchAndUnpack(name, 'reload'));

/** @param {string} name */
export const fetchModule = async (name) => WebAssembly.compile(await fetchPacked(name));

/** A function that gives the same promise each time, until that fails.
 * @template T @param {() => Promise<T>} make @returns {() => Promise<T>} */
export function cached(make) {
  /** @type {Promise<T> | null} */
  let made = null;
  return () =>
    (made ??= make().catch((error) => {
      made = null;
      throw error;
    }));
}
