// The service worker: it answers from the offline copy of its own version, and takes shared files.
//
// The browser installs a new version's worker beside this one, and lets it take over when no tab
// uses this one. It takes over sooner only when the site's one open tab asks: see updates.js.
import { SHARED, cachePrefix } from './addresses.js';
import {
  FOLDER,
  SITE,
  completeCopy,
  deleteOtherCopies,
  storedFile,
  storedPage,
} from './offline-copy.js';

const worker = /** @type {ServiceWorkerScope} */ (/** @type {unknown} */ (self));

/** Other things may lie under the site's path, even another copy of the site. @param {string} url */
const isPage = (url) => [SITE, `${SITE}index.html`].includes(url.replace(/[?#].*/, ''));

const openTabs = async () =>
  (await worker.clients.matchAll({ type: 'window', includeUncontrolled: true })).filter(({ url }) =>
    isPage(url),
  );

/** Completes the copy, and tells the tabs how that went. */
async function saveCopy() {
  /** @param {CopyReport} report */
  const tell = async (report) => (await openTabs()).forEach((tab) => tab.postMessage(report));
  try {
    await completeCopy();
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    const causes = {
      QuotaExceededError: 'the storage is full',
      TypeError: 'the connection failed',
    };
    await tell({ failure: Object(causes)[name] ?? message });
    throw error;
  }
  await tell({ failure: '' });
}

/** @param {FetchEvent} event */
async function answerWithPage(event) {
  const page = await storedPage();
  if (page) return page;
  // Another app on this origin has deleted the copy.
  event.waitUntil(saveCopy());
  return fetch(event.request);
}

/** Keeps the form that another app has sent, for incoming-files.js. @param {Request} request */
async function answerShare(request) {
  const address = `${SITE}?${SHARED}=${crypto.randomUUID()}`;
  try {
    const form = new Response(await request.formData());
    await (await caches.open(cachePrefix(SITE, 'shared'))).put(address, form);
  } catch {
    // The page finds nothing, and says so.
  }
  return Response.redirect(`${address}#/studies`, 303);
}

/** @param {TabQuestion} question @param {string} asker the id of its tab */
async function isOnlyTab({ takeOver }, asker) {
  const isAlone = (await openTabs()).every(({ id }) => id === asker);
  if (isAlone && takeOver) worker.skipWaiting();
  return isAlone;
}

async function activate() {
  // A later version that is on its way needs its copy, and will clear up in its turn.
  const { installing, waiting } = worker.registration;
  if (!installing && !waiting) await deleteOtherCopies();
  await worker.clients.claim();
}

worker.addEventListener('install', (event) => event.waitUntil(saveCopy()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));

worker.addEventListener('message', (event) => {
  const { data, source, ports } = event;
  event.waitUntil(isOnlyTab(data, source.id).then((answer) => ports[0].postMessage(answer)));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode === 'navigate' && isPage(request.url))
    event.respondWith(request.method === 'POST' ? answerShare(request) : answerWithPage(event));
  else if (request.method === 'GET' && request.url.startsWith(FOLDER))
    event.respondWith(
      storedFile(request.url.slice(FOLDER.length)).then((file) => file ?? fetch(request)),
    );
});
