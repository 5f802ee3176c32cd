// The service worker: it answers from the offline copies, and takes shared files.
//
// The browser installs a new version's worker beside this one, and activates it when no tab uses this
// one. That puts its copy in use, unless the site's one open tab already has: see updates.js.
/* global SITE_VERSION */
import { SHARED, cachePrefix } from './addresses.js';
import { PLAIN_BUILD, RELAXED_BUILD, SITE, completeCopy, copies } from './offline-copy.js';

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
  const page = await copies.pageInUse().catch(() => undefined);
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

/** @param {Request} request @param {string} version @param {string} name */
async function answerWithFile(request, version, name) {
  const stored = (/** @type {string} */ file) => copies.file(version, file).catch(() => undefined);
  // A browser that has gained relaxed SIMD since the copy was made still runs the plain build.
  const file = (await stored(name)) ?? (name === RELAXED_BUILD ? await stored(PLAIN_BUILD) : null);
  return file ?? fetch(request);
}

/** @param {string} asker the id of a tab @returns {Promise<UpdateOffer>} */
const offerTo = async (asker) => ({
  version: SITE_VERSION,
  isOnlyTab: (await openTabs()).every(({ id }) => id === asker),
});

async function activate() {
  await worker.clients.claim();
  await completeCopy(); // which it is, unless another app has deleted it
  await copies.use(SITE_VERSION);
}

worker.addEventListener('install', (event) => event.waitUntil(saveCopy()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));

worker.addEventListener('message', (event) => {
  event.waitUntil(offerTo(event.source.id).then((offer) => event.ports[0].postMessage(offer)));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [, site, version, name] = request.url.match(/^(.*\/)([\da-f]{12})\/([^/]+)$/) ?? [];
  if (request.mode === 'navigate' && isPage(request.url))
    event.respondWith(request.method === 'POST' ? answerShare(request) : answerWithPage(event));
  else if (request.method === 'GET' && site === SITE)
    event.respondWith(answerWithFile(request, version, name));
});
