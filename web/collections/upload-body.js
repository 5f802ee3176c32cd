// Making one body to send, and a name for it, out of the files and folders that the user gave.
import { pause } from '../shared/pause.js';
import { tarOf } from './tar.js';
import { figure, megabytes } from './words.js';

const LONGEST_NAME = 40;

const HIDDEN = /\/(\.|__MACOSX(\/|$))/;

/** A record may have any name, so only what is surely none is left out. */
const FOREIGN =
  /\.(png|jpe?g|gif|webp|svg|bmp|ico|heic|pdf|docx?|xlsx?|epub|html?|css|js|md|mp[34]|mov|avi|mkv|wav|exe|dll|db|ini)$/i;

/** @typedef {[path: string, content: Blob]} Member */

/** @param {FileSystemEntry} entry @param {(member: Member) => void} take */
async function gather(entry, take, path = entry.name) {
  if (HIDDEN.test(path)) return;
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return take([path, await new Promise((...outcomes) => file.file(...outcomes))]);
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((...outcomes) => reader.readEntries(...outcomes));
    if (!some.length) return;
    await Promise.all(some.map((each) => gather(each, take, `${path}/${each.name}`)));
    await pause(0); // so that the page is drawn, and Cancel is heard
  }
}

/** @param {Blob} file */
const pathOf = (file) =>
  file instanceof File ? file.webkitRelativePath || file.name : 'Pasted games';

/** @param {import('./hand-over.js').Source} source @param {number} most bytes
 * @param {(doing: string) => void} say may throw, to stop the work */
export async function uploadBody({ files, entries }, most, say) {
  /** @type {Member[]} */
  const found = entries ? [] : files.map((file) => [pathOf(file), file]);
  for (const entry of entries ?? [])
    await gather(
      entry,
      (member) => found.push(member) % 100 || say(`${figure(found.length)} files found`),
    );
  const tops = [...new Set(found.map(([path]) => path.split('/')[0]))];
  const isOneFile = found.length === 1 && tops[0] === found[0][0];
  const wanted = found
    .filter(([path]) => isOneFile || !(HIDDEN.test(path) || FOREIGN.test(path)))
    // The folder that was given counts even if it is a hidden one.
    .map(([path, file]) => /** @type {Member} */ ([path.replace(/^\.+(?=.*\/)/, ''), file]))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  /** @param {number} size */
  function checkSize(size) {
    const advice = isOneFile ? '' : '. An archive of it is much smaller';
    if (!size) throw new Error('there are no records in that');
    if (size > most)
      throw new Error(
        `that is ${megabytes(size)}, and the limit here is ${most >> 20} MB${advice}`,
      );
  }
  checkSize(wanted.reduce((sum, [, { size }]) => sum + size, 0));
  const count = `${figure(wanted.length)} files`;
  const body = isOneFile
    ? found[0][1]
    : await tarOf(wanted, (done) => say(`${figure(done)} of ${count} read`));
  checkSize(body.size);
  const name = isOneFile ? tops[0].replace(/(.)(\.tar)?\.\w+$/, '$1') : tops[1] ? count : tops[0];
  return { name: [...name].slice(0, LONGEST_NAME).join(''), body };
}
