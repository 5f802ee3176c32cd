// The backup file, which docs/formats.md describes: writing it, and reading it or saying why not.

const FORMAT = 'tengen-backup';
const VERSION = 1;

/** In bytes. A browser holds no text of twice as much. */
export const LARGEST_BACKUP = 256 << 20;

/**
 * What a browser notes with a game, study or set, so that it knows its copies.
 * @typedef {object} Lineage
 * @property {Key} [origin] the first of all the copies, unless it is this one
 * @property {string} [source] the id of the copy that this one was last restored from
 * @property {string[]} [history] its fingerprints when it was backed up or restored, and the ids of
 *   the unsent edits that it had then
 */

/** @typedef {{id: string, token: string}} Key */
/** @typedef {'game' | 'study' | 'set'} Kind */

/**
 * @typedef {Key & Lineage & {kind: Kind, since: number, title?: string, otherToken?: string,
 *   edits?: Edit[], content: Record<string, any>}} Item
 */

/** @typedef {{browser: Record<string, unknown>, items: unknown[]}} Backup */

/** All in ASCII, so that no editor's idea of a charset can change it. @param {unknown} value */
export const encoded = (value) =>
  JSON.stringify(value).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** @param {Backup['browser']} browser @param {string[]} items each one encoded */
export function backupFile(browser, items) {
  const now = new Date();
  const head = encoded({ format: FORMAT, version: VERSION, made: now, browser }).slice(0, -1);
  const lines = items.flatMap((item, i) => [i ? ',\n' : '\n', item]);
  const day = new Date(+now - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  return new File([head, ',"items":[', ...lines, '\n]}\n'], `${FORMAT}-${day}.json`, {
    type: 'application/json',
  });
}

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => !!value && typeof value === 'object' && !Array.isArray(value);

/** Unlike Blob.text(), a FileReader follows a byte-order mark of UTF-16 too.
 * @param {Blob} file @returns {Promise<string>} */
const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, 'utf-8');
  });

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    if (text.includes(`"${FORMAT}"`))
      throw new Error('this backup is cut short or damaged, so nothing was restored from it');
    return null;
  }
}

/** @param {Blob} file @returns {Promise<Backup>} */
export async function readBackup(file) {
  if (file.size > LARGEST_BACKUP)
    throw new Error(
      `this file is too large to be a backup, which is at most ${LARGEST_BACKUP >> 20} MB`,
    );
  const text = await textOf(file);
  const backup = parsed(text);
  if (backup?.format !== FORMAT)
    throw new Error(
      `this file is no backup of tengen’s, whose name begins “${FORMAT}”. A game record is opened under Study`,
    );
  if (Number.isInteger(backup.version) && backup.version > VERSION)
    throw new Error(
      `a newer tengen made this backup: its version is ${backup.version}, and this one reads up to ${VERSION}`,
    );
  // A backup spells this character as an escape, so here it stands for bytes that were no UTF-8.
  if (text.includes('\ufffd'))
    throw new Error('this backup has been saved again in another charset: save it as UTF-8');
  if (backup.version !== VERSION || !isObject(backup.browser) || !Array.isArray(backup.items))
    throw new Error('this backup is damaged: it lacks its “version”, “browser” or “items”');
  return backup;
}

/** @param {any} key */
const isKey = (key) =>
  [key?.id, key?.token].every((text) => typeof text === 'string') &&
  /^[a-z\d]{12} [a-z\d]{22}$/i.test(`${key.id} ${key.token}`);

/** @param {any} edit */
const isEdit = (edit) =>
  typeof edit?.request === 'string' &&
  ['string', 'number'].includes(typeof edit.place) &&
  typeof edit.body?.edit === 'string' &&
  [edit.since, edit.stamp].every(Number.isFinite);

/** Whether the page can rely on these members. The service checks the content.
 * @param {any} item @returns {item is Item} */
export function isItem(item) {
  if (!isKey(item)) return false;
  const { kind, since, content, origin = item, history = [], edits = [] } = item;
  const { title = '', source = '', otherToken = '' } = item;
  return (
    ['game', 'study', 'set'].includes(kind) &&
    content?.kind === kind &&
    Math.abs(since) < 8e15 &&
    typeof since === 'number' &&
    isKey(origin) &&
    Array.isArray(history) &&
    [title, source, otherToken, ...history].every((text) => typeof text === 'string') &&
    Array.isArray(edits) &&
    edits.every(isEdit)
  );
}
