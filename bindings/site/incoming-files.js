// Opens as studies the records that the system hands to the installed app: by "Open with" on a
// computer, or by "Share" on Android. Each such launch loads the page anew, in a window of its own
// where the system has windows, so it takes nobody out of a game.
import { button, div, html } from '../../web/shared/dom.js';
import { sentence } from '../../web/shared/wording.js';
import { studyFile } from '../../web/study/new-study.js';
import { LAUNCHED, cachePrefix } from './addresses.js';

const SITE = new URL('..', import.meta.url).href;

/** Not a dialog, which the screen of the next file would close. @param {string} text */
function showError(text) {
  const close = button('Close', () => notice.remove());
  const notice = div('error file-error', html('p', { role: 'alert' }, text), close);
  document.querySelector('main')?.before(notice);
}

/** Each becomes a study, and the last is shown.
 * @param {{name: string, getFile: () => Promise<File> | File}[]} files */
async function openAll(files) {
  for (const file of files) {
    try {
      await studyFile(await file.getFile());
    } catch (error) {
      showError(`${file.name} could not be opened. ${sentence(error)}`);
    }
  }
}

/** Opens what the service worker has kept under an address. @param {string} address */
async function openShared(address) {
  const cache = await caches.open(cachePrefix(SITE, 'shared'));
  const form = await (await cache.match(address))?.formData();
  const files = form?.getAll('records').filter((value) => value instanceof File) ?? [];
  await cache.delete(address);
  if (!files.length) throw new Error('no file');
  await openAll(files.map((file) => ({ name: file.name, getFile: () => file })));
}

export function openIncomingFiles() {
  const { search, pathname, hash } = location;
  // Without the query a reload opens nothing again, though Chrome before 146 repeats the launch.
  history.replaceState(null, '', pathname + hash);
  if (new URLSearchParams(search).has(LAUNCHED))
    window.launchQueue?.setConsumer(({ files }) => openAll(files));
  else
    openShared(SITE + search).catch(() =>
      showError('No file came with what was shared. Save the record, and choose it here.'),
    );
}
