// The page as the static site gives it, with the service on this device. web/main.js is the same for
// `tengen serve`.
import { startPage } from '../../web/page.js';
import { startDeviceBackend } from '../wasm/host/backend.js';

function start() {
  const backend = startDeviceBackend();
  startPage(backend);
}

if (!('tooOld' in document.documentElement.dataset)) start();
