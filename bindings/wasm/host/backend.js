// The page's backend on the static site: the service on this device, in whichever tab leads. Each
// tab answers for itself about collections.
import { notDownloaded } from './answers.js';
import { Leader } from './leader.js';

/** @typedef {import('../../../web/shared/backend.js').Backend} Backend */
/** @typedef {import('../../../web/shared/backend.js').BackendRequest} BackendRequest */

/** @param {ServiceAnswer} answer */
function responseOf({ status, type, text, fileName }) {
  const headers = new Headers({ 'Content-Type': type });
  if (fileName)
    headers.set(
      'Content-Disposition',
      `attachment; filename*=UTF-8''${encodeURIComponent(fileName)}`,
    );
  return new Response(text, { status, headers });
}

/** @implements {Backend} */
export class DeviceBackend {
  isLocal = true;
  /** Those with no answer yet. @type {Map<string, {request: ServiceRequest, resolve: (answer: ServiceAnswer) => void}>} */
  #open = new Map();
  #requestCount = 0;
  /** @type {{topic: Topic, onEvent: (event: StreamEvent) => void} | null} */
  #subscription = null;
  /** @type {Trouble | null} */
  #trouble = null;
  /** @type {((trouble: Trouble | null) => void)[]} */
  #troubleListeners = [];
  #hasAskedToPersist = false;
  /** @type {typeof import('./collections/collection-routes.js') | undefined} */
  #collections;
  #failedImports = 0;
  #leader = new Leader({
    receive: (message) => this.#receive(message),
    onNewLeader: () => this.#sendAgain(),
    onFailure: () => this.#refuseAll(),
    isWaiting: () => this.#open.size > 0 || (!!this.#subscription && !document.hidden),
  });

  constructor() {
    this.#leader.takeOver();
    // Another tab may have led, and gone again, while this one was stopped.
    document.addEventListener('visibilitychange', () => document.hidden || this.#sendTopic());
    addEventListener('beforeunload', (event) => {
      if (this.#leader.holdsUnsaved) event.preventDefault();
    });
  }

  /** @type {Backend['fetch']} */
  async fetch(path, request) {
    const answer = await (path.startsWith('collections')
      ? this.#askCollections(path, request)
      : this.#askService(path, request));
    if (answer.status === 201) this.#askToPersist();
    return responseOf(answer);
  }

  /** @param {string} path @param {BackendRequest} request */
  async #askCollections(path, request) {
    // A browser may remember that an import failed, so each new attempt has another address.
    const attempt = this.#failedImports;
    const { href } = new URL(`collection-routes.js#${attempt}`, import.meta.url);
    this.#collections ??= await import(href).catch(() => void (this.#failedImports = attempt + 1));
    return this.#collections?.answer(path, request) ?? notDownloaded();
  }

  /** @param {string} path @param {BackendRequest} request @returns {Promise<ServiceAnswer>} */
  async #askService(path, { method, body, token = '', signal }) {
    const bytes = new Uint8Array(await new Response(body).arrayBuffer());
    signal?.throwIfAborted();
    const key = `${this.#leader.tab} ${++this.#requestCount}`;
    const request = { key, method, path, token, body: bytes };
    return new Promise((resolve, reject) => {
      this.#open.set(key, { request, resolve });
      this.#leader.send({ type: 'request', request });
      signal?.addEventListener('abort', () => {
        if (this.#open.delete(key)) this.#leader.send({ type: 'stop', key });
        reject(signal.reason);
      });
    });
  }

  /** @type {Backend['follow']} */
  follow(topic, onEvent) {
    this.#subscription = topic && { topic, onEvent };
    this.#sendTopic();
  }

  /** The listener is told now, and of each change. @param {(trouble: Trouble | null) => void} listener */
  onTrouble(listener) {
    this.#troubleListeners.push(listener);
    listener(this.#trouble);
  }

  /** Whether a reload would end a request, or lose something. */
  isBusy() {
    return this.#open.size > 0 || !!this.#trouble?.isUnsaved || !!this.#collections?.isUploading();
  }

  /** Otherwise a browser may empty the store when it is short of room. Firefox asks the user, so
   * this waits until there is something to keep. */
  #askToPersist() {
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  #sendTopic() {
    const topic = this.#subscription?.topic ?? null;
    this.#leader.send({ type: 'follow', tab: this.#leader.tab, topic });
    if (topic) queueMicrotask(() => this.#subscription?.onEvent({ online: true }));
  }

  /** The service carries out a repeated request once, but for one that makes a game, a study or a
   * set. If a leader ends between storing that and answering, there is a spare one, and no loss. */
  #sendAgain() {
    for (const { request } of this.#open.values()) this.#leader.send({ type: 'request', request });
    this.#sendTopic();
  }

  #refuseAll() {
    for (const key of this.#open.keys())
      this.#receive({ type: 'answer', key, answer: notDownloaded() });
  }

  /** @param {FromService} message */
  #receive(message) {
    if (message.type === 'answer') {
      this.#open.get(message.key)?.resolve(message.answer);
      this.#open.delete(message.key);
    } else if (message.type === 'trouble') {
      this.#trouble = message.trouble;
      for (const listener of this.#troubleListeners) listener(message.trouble);
    } else if (message.publication.id === this.#subscription?.topic.id) {
      const { kind, state } = message.publication;
      this.#subscription.onEvent(/** @type {StreamEvent} */ ({ [kind]: JSON.parse(state) }));
    }
  }
}

export const startDeviceBackend = () => new DeviceBackend();
