// The page's side of the service worker: it asks for the offline copy, looks for new versions, and
// changes to one when that disturbs nobody.
import { pause } from '../../web/shared/pause.js';

const SITE = new URL('..', import.meta.url).href;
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

/** The worker of a new version that is stored whole, if an older one serves this tab. */
const waitingWorker = async () => (isControlled() && (await findRegistration())?.waiting) || null;

/** @param {ServiceWorker} worker @param {TabQuestion} question @returns {Promise<boolean>} */
function isOnlyTab(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  const answer = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  return Promise.race([answer, pause(PATIENCE).then(() => false)]);
}

/**
 * Before the page starts, lets a waiting version take over if no other tab is open. The browser does
 * not do so on a reload, as the old page lasts until the new one has come.
 * @returns {Promise<boolean>} whether it has, so that this page is out of date
 */
export async function takeWaitingUpdate() {
  const worker = await waitingWorker();
  if (!worker) return false;
  const change = new Promise((resolve) => workers?.addEventListener('controllerchange', resolve));
  if (!(await isOnlyTab(worker, { takeOver: true }))) return false;
  return Promise.race([change.then(() => true), pause(PATIENCE).then(() => false)]);
}

/** Whether the screen is a list or the first one, and not a game, a study or an exercise. */
export const isAwayFromBoard = () => /^#?\/?(games|learn|problems|studies)?$/.test(location.hash);

export class Updates {
  /** Is called when the answer of `offlineState()` or `isOnOffer()` may have changed. */
  onChange = () => {};
  #isBusy;
  #failure = workers ? '' : isSecureContext ? 'this browser forbids it' : 'that needs HTTPS';
  /** Whether a later version has taken over, so that only a reload is left to do. */
  #isOutOfDate = false;
  #isWanted = false;

  /** @param {() => boolean} isBusy whether a reload would lose something */
  constructor(isBusy) {
    this.#isBusy = isBusy;
    let wasControlled = isControlled();
    workers?.addEventListener('controllerchange', () => {
      this.#isOutOfDate ||= wasControlled;
      wasControlled = isControlled();
      // A game may have begun since the user asked.
      if (this.#isWanted && isAwayFromBoard() && !isBusy()) location.reload();
      else this.onChange();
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
    const isStored = (await findRegistration())?.active && (await caches.match(SITE));
    if (isStored) return 'Works offline.';
    return this.#failure
      ? `Not saved for use offline: ${this.#failure}.`
      : 'Saving for use offline…';
  }

  async isOnOffer() {
    const worker = await waitingWorker();
    return worker ? isOnlyTab(worker, { takeOver: false }) : this.#isOutOfDate;
  }

  /** Reloads the page as the new version, or throws the reason not to. */
  async accept() {
    if (this.#isBusy())
      throw new Error('something is not saved yet, and would be lost if tengen were updated now');
    const worker = await waitingWorker();
    if (!worker) return location.reload();
    this.#isWanted = true;
    if (await isOnlyTab(worker, { takeOver: true })) return;
    this.#isWanted = false;
    throw new Error('tengen is open in another tab or window; close that, and then update');
  }
}
