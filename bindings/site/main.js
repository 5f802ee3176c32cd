// The page as the static site gives it, with the service on this device. web/main.js is the same for
// `tengen serve`.
import { startPage } from '../../web/page.js';
import { startDeviceBackend } from '../wasm/host/backend.js';
import { addFooter } from './footer.js';
import { isOpeningFiles } from './addresses.js';
import { Updates, takeWaitingUpdate } from './updates.js';

/** Gives the system's bars the colour of the page, in either theme. */
function followTheme() {
  const root = document.documentElement;
  const meta = document.querySelector('meta[name=theme-color]');
  const paint = () =>
    meta?.setAttribute('content', getComputedStyle(root).getPropertyValue('--page').trim());
  new MutationObserver(paint).observe(root, { attributeFilter: ['data-theme'] });
  paint();
}

function start() {
  const backend = startDeviceBackend();
  startPage(backend);
  followTheme();
  addFooter(new Updates(() => backend.isBusy()));
}

if (!('tooOld' in document.documentElement.dataset)) {
  if (isOpeningFiles(location)) {
    start();
    import('./incoming-files.js').then(({ openIncomingFiles }) => openIncomingFiles());
  } else takeWaitingUpdate().then((isTaken) => (isTaken ? location.reload() : start()));
}
