// Fetching the site's modules and its network. They are gzipped under a name that no host takes
// for gzip, so that they are small whether or not the host compresses what it sends.

/** @param {string} name @returns {Promise<Uint8Array<ArrayBuffer>>} */
export async function fetchPacked(name) {
  const response = await fetch(new URL(`${name}.bin`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}.bin gives ${response.status}`);
  const unpacked = response.body.pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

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
