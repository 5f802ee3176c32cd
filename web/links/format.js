// A link that holds a study: #/open/VERSION/NODE/DATA/CHECK, which docs/study.md describes. All of it
// follows the #, so no host sees it. Links that have been sent must go on opening: any change to the
// format needs a new version.
import { LARGEST_FILE } from '../shared/files.js';

const VERSION = '1';
const CHECK_DIGITS = 16;
const LARGEST_CONTENT = LARGEST_FILE + 1024; // with room for the title

/** In characters of DATA. Since deflate expands at most 1,032 times, this also bounds the memory
 * that a browser can take to inflate it. */
export const LONGEST_DATA = 32_000;

const ASK_AGAIN = 'Ask for it again, or for the SGF file';

/** A node's number in the order of the file, or the end of the main line. @typedef {number | 'end'} NodeChoice */

/** FNV-1a in 64 bits. Raw deflate has no checksum, so a changed character could change a move unseen;
 * and crypto.subtle is missing from a server's page over plain HTTP.
 * @param {string} data */
function checkOf(data) {
  let hash = 0xcbf29ce484222325n;
  for (let i = 0; i < data.length; i++)
    hash = BigInt.asUintN(64, (hash ^ BigInt(data.charCodeAt(i))) * 0x100000001b3n);
  return hash.toString(16).padStart(CHECK_DIGITS, '0');
}

/** A server's page also runs in browsers that lack the streams. */
function checkBrowser() {
  if (!('CompressionStream' in globalThis))
    throw new Error('a link that holds a study needs Safari 16.4 or Firefox 113, or a later one');
}

/** What follows the #, or null if that would be too long.
 * @param {string} title @param {Blob} sgf @param {NodeChoice} node */
export async function writeLink(title, sgf, node) {
  checkBrowser();
  const content = new Blob([title, '\n', sgf]).stream();
  const packed = new Response(content.pipeThrough(new CompressionStream('deflate-raw')));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  if (bytes.length > (LONGEST_DATA * 3) / 4) return null;
  const data = btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `/open/${VERSION}/${node}/${data}/${checkOf(data)}`;
}

/** The check comes last, so a link that has lost its end has no whole one; and since it is letters
 * and digits, no chat program takes its end for punctuation.
 * @param {string[]} words of the address, after "open" */
export function readLink([version = '', node = '', data = '', check = '']) {
  if (/^\d+$/.test(version) && version !== VERSION)
    throw new Error('this link was made by a later version of tengen');
  if (check.length < CHECK_DIGITS)
    throw new Error(`this link has been cut short, as some chat programs do. ${ASK_AGAIN}`);
  if (data.length > LONGEST_DATA) throw new Error('this link is longer than any that tengen makes');
  if (version !== VERSION || !/^(\d{1,9}|end)$/.test(node) || check !== checkOf(data))
    throw new Error(`this link has been changed on its way. ${ASK_AGAIN}`);
  return { node: /** @type {NodeChoice} */ (node === 'end' ? node : Number(node)), data, check };
}

/** The bytes, or null once there are too many. @param {string} data */
async function inflate(data) {
  const binary = atob(data.replaceAll('-', '+').replaceAll('_', '/'));
  const packed = new Blob([Uint8Array.from(binary, (c) => c.charCodeAt(0))]).stream();
  const reader = packed.pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const pieces = [];
  for (let size = 0; size <= LARGEST_CONTENT;) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(pieces).arrayBuffer());
    pieces.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}

/** @param {string} data @returns {Promise<{title: string, sgf: Blob}>} */
export async function contentOf(data) {
  checkBrowser();
  const bytes = await inflate(data).catch(() => new Uint8Array());
  if (!bytes) throw new Error('this link unpacks to more than 2 MB, the most that a study can be');
  const end = bytes.indexOf(0x0a);
  if (end < 0) throw new Error(`this link holds no study. ${ASK_AGAIN}`);
  const title = new TextDecoder().decode(bytes.subarray(0, end));
  return { title, sgf: new Blob([bytes.subarray(end + 1)]) };
}
