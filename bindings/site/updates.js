// The page's side of the service worker: it asks for the offline copy, looks for new versions, and
// changes to one when that disturbs nobody.
/* global SITE_VERSION */
import { pause } from '../../web/shared/pause.js';
import { Copies } from './copies.js';

const SITE = new URL('..', import.meta.url).href;
const copies = new Copies(SITE);
/** How long a service worker may keep the user waiting. */
const PATIENCE = 10_000;

/** Missing over plain HTTP, and reading it throws in some browsers where storage is forbidden. */
const workers = (() => {
  try {
    return /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
  } catch {
    return undefined;
  }
})();

/** This site's own: without one, the browser offers that of any app above it on the same origin. */
async function findRegistration() {
  const registration = await workers?.getRegistration(SITE).catch(() => undefined);
  return registration?.scope === SITE ? registration : undefined;
}

const isControlled = () => workers?.controller?.scriptURL === `${SITE}service-worker.js`;

/** The version that is stored whole and waits to take the place of this tab's, if there is one.
 * @returns {Promise<UpdateOffer | null>} */
async function waitingUpdate() {
  if (!isControlled() || (await copies.versions()).length < 2) return null;
  const worker = (await findRegistration())?.waiting;
  if (!worker) return null;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(null, [port2]);
  const answer = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  const offer = await Promise.race([answer, pause(PATIENCE)]);
  return offer && offer.version !== SITE_VERSION && (await copies.page(offer.version))
    ? offer
    : null;
}

/**
 * Before the page starts, puts a waiting version in use if no other tab is open. The browser does not
 * do so on a reload, as the old page lasts until the new one has come.
 * @returns {Promise<boolean>} whether it has, so that this page is out of date
 */
export async function takeWaitingUpdate() {
  const offer = await waitingUpdate().catch(() => null);
  if (offer?.isOnlyTab) await copies.use(offer.version);
  return !!offer?.isOnlyTab;
}

/** Whether the screen is a list or the first one, and not a game, a study or an exercise. */
export const isAwayFromBoard = () => /^#?\/?(games|learn|problems|studies)?$/.test(location.hash);

export class Updates {
  /** Is called when the answer of `offlineState()` or `isOnOffer()` may have changed. */
  onChange = () => {};
  #isBusy;
  #failure = workers ? '' : isSecureContext ? 'this browser forbids it' : 'that needs HTTPS';

  /** @param {() => boolean} isBusy whether a reload would lose something */
  constructor(isBusy) {
    this.#isBusy = isBusy;
    workers?.addEventListener('controllerchange', () => this.onChange());
    // A page that the Back button brings back did not count as an open tab, so it may be out of date.
    addEventListener('pageshow', async ({ persisted }) => {
      if (persisted && isControlled() && !(await copies.page(SITE_VERSION))) location.reload();
    });
    workers?.addEventListener('message', (/** @type {MessageEvent<CopyReport>} */ { data }) => {
      this.#failure = data.failure;
      this.onChange();
    });
  }

  /** Has the offline copy made, or that of a new version, in the background. */
  async look() {
    if (!workers) return;
    try {
      const known = await findRegistration();
      const registration = known ?? (await workers.register(`${SITE}service-worker.js`));
      const watch = () => registration.installing?.addEventListener('statechange', this.onChange);
      registration.onupdatefound = watch;
      watch();
      if (known) await registration.update();
    } catch (error) {
      const isFailedFetch = error instanceof TypeError;
      this.#failure = isFailedFetch ? 'the connection failed' : 'this browser forbids it';
    }
    this.onChange();
  }

  async offlineState() {
    const isStored = (await findRegistration())?.active && (await copies.pageInUse());
    if (isStored) return 'Works offline.';
    return this.#failure
      ? `Not saved for use offline: ${this.#failure}.`
      : 'Saving for use offline…';
  }

  async isOnOffer() {
    return !!(await waitingUpdate())?.isOnlyTab;
  }

  /** Reloads the page as the new version, or throws the reason not to. */
  async accept() {
    const offer = await waitingUpdate();
    if (offer && !offer.isOnlyTab)
      throw new Error('tengen is open in another tab or window; close that, and then update');
    if (this.#isBusy())
      throw new Error('something is not saved yet, and would be lost if tengen were updated now');
    if (!isAwayFromBoard()) return; // the user has gone on meanwhile
    if (offer) await copies.use(offer.version);
    location.reload();
  }
}
