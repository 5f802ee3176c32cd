// The page as the static site gives it, with the service on this device. web/main.js is the same for
// `tengen serve`.
import { startPage } from '../../web/page.js';
import { startDeviceBackend } from '../wasm/host/backend.js';
import { addDeviceControls } from './device/device.js';
import { recoverLostKeys } from './device/lost-keys.js';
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

async function start() {
  const backend = startDeviceBackend();
  await recoverLostKeys();
  startPage(backend);
  addDeviceControls(backend);
  followTheme();
  addFooter(new Updates(() => backend.isBusy()));
}

if (!('tooOld' in document.documentElement.dataset)) {
  if (isOpeningFiles(location)) {
    start().then(async () => (await import('./incoming-files.js')).openIncomingFiles());
  } else takeWaitingUpdate().then((isTaken) => (isTaken ? location.reload() : start()));
}
