// Many files as one plain tar.

const BLOCK = 512;
const NAME_SIZE = 100;
const AT_ONCE = 200; // files

const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);

/** @param {string} name @param {string} type @param {Blob} content @returns {BlobPart[]} */
function member(name, type, content) {
  const header = new Uint8Array(BLOCK);
  /** @param {number} at @param {string} text */
  const put = (at, text) => header.set(encode(text), at);
  put(0, name);
  put(100, '0000644');
  put(124, content.size.toString(8).padStart(11, '0'));
  put(148, ' '.repeat(8) + type); // the checksum counts its own place as spaces
  put(257, 'ustar\x0000');
  const sum = header.reduce((a, b) => a + b);
  put(148, `${sum.toString(8).padStart(6, '0')}\0`);
  return [header, content, new Uint8Array(-content.size & (BLOCK - 1))];
}

/** A pax record, which begins with its own length. @param {string} path */
function pathRecord(path) {
  const rest = ` path=${path}\n`;
  const { length } = encode(rest);
  return new Blob([`${length + `${length + `${length}`.length}`.length}${rest}`]);
}

/** The files are read some at a time. A Blob that refers to thousands stalls the page while it is
 * made, and the upload while it is read.
 * @param {[path: string, content: Blob][]} files
 * @param {(done: number) => void} [onProgress] may throw, to stop the work */
export async function tarOf(files, onProgress) {
  const pieces = [];
  for (let done = 0; done < files.length; done += AT_ONCE) {
    onProgress?.(done);
    const parts = files.slice(done, done + AT_ONCE).flatMap(([path, content]) => {
      const plain = path.replace(/[^ -~]/g, '_').slice(-NAME_SIZE);
      const extended = plain === path ? [] : member('PaxHeader', 'x', pathRecord(path));
      return [...extended, ...member(plain, '0', content)];
    });
    pieces.push(new Blob([await new Blob(parts).arrayBuffer()]));
  }
  return new Blob([...pieces, new Uint8Array(2 * BLOCK)]);
}
