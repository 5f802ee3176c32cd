// Which tab runs the service. The others send their requests to it, so all see the same games.
//
// The tab that was last opened or looked at takes over, since a phone stops its hidden tabs without
// warning; so does a tab whose leader has gone silent. Only a leader with unsaved work stays. That
// two may lead for a moment does no harm: see document-store.js.

/* global SITE_VERSION */
import { JobWorkers } from './job-workers.js';

const PING_PAUSE = 500;
const MOST_UNANSWERED_PINGS = 4;

/** @param {Claim} a @param {Claim} b */
const outranks = (a, b) => (+a.isUnsaved - +b.isUnsaved || a.term - b.term || +(a.tab > b.tab)) > 0;

/** Versions of the site differ in what they say, so each has a channel of its own. Firefox gives none
 * where storage is forbidden, and tabs then have nothing to share. */
function openChannel() {
  try {
    return new BroadcastChannel(`tengen ${SITE_VERSION}`);
  } catch {
    return null;
  }
}

export class Leader {
  tab = crypto.getRandomValues(new Uint32Array(3)).join('-');
  #channel = openChannel();
  /** The best that this tab has heard of. @type {Claim} */
  #claim = { tab: '', term: 0, isUnsaved: false };
  /** While this tab leads. @type {Worker | null} */
  #worker = null;
  /** @type {JobWorkers | null} */
  #jobWorkers = null;
  #unansweredPings = 0;
  /** The latest, for a tab that was not listening then. @type {FromService} */
  #trouble = { type: 'trouble', trouble: null };
  #client;

  /** @param {{receive: (message: FromService) => void, onNewLeader: () => void,
   *   onFailure: () => void, isWaiting: () => boolean}} client */
  constructor(client) {
    this.#client = client;
    this.#channel?.addEventListener('message', ({ data }) => this.#hear(data));
    setInterval(() => this.#checkLeader(), PING_PAUSE);
    document.addEventListener('visibilitychange', () => document.hidden || this.takeOver());
    addEventListener('pagehide', () => this.#leave());
  }

  /** Whether this tab holds work that the store does not. */
  get holdsUnsaved() {
    return !!this.#worker && this.#claim.isUnsaved;
  }

  /** @param {ToService} message */
  send(message) {
    if (this.#worker) this.#worker.postMessage(message);
    else this.#tell({ type: 'to-service', leader: this.#claim.tab, message });
  }

  takeOver() {
    if (this.#worker) return;
    const worker = new Worker(new URL('service-thread.js', import.meta.url), { type: 'module' });
    const jobWorkers = (this.#jobWorkers = new JobWorkers(worker));
    worker.onmessage = ({ data }) => {
      if (worker !== this.#worker) return;
      if (data.type === 'to-job') jobWorkers.obey(data);
      else this.#pass(data);
    };
    worker.onerror = () => worker === this.#worker && this.#fail();
    this.#worker = worker;
    // The time lets a new tab, which has heard no claim, outrank them all.
    const term = Math.max(Date.now(), this.#claim.term + 1);
    this.#claim = { tab: this.tab, term, isUnsaved: false };
    this.#tell({ type: 'claim', claim: this.#claim });
    this.#client.onNewLeader();
  }

  /** @param {BetweenTabs} message */
  #tell(message) {
    this.#channel?.postMessage(message);
  }

  /** @param {FromService} message */
  #pass(message) {
    if (message.type === 'trouble') {
      this.#trouble = message;
      this.#claim.isUnsaved = !!message.trouble?.isUnsaved;
      this.#tell({ type: 'claim', claim: this.#claim });
    }
    this.#client.receive(message);
    const isOwn = message.type === 'answer' && message.key.startsWith(`${this.tab} `);
    if (!isOwn) this.#tell({ type: 'from-service', leader: this.tab, message });
  }

  #resign() {
    this.#worker?.terminate();
    this.#jobWorkers?.endAll();
    this.#worker = this.#jobWorkers = null;
    this.#unansweredPings = 0;
  }

  /** As when the worker could not be downloaded. With no leader to wait for, the next check tries
   * again. An error does not end a worker that runs, so one with unsaved work is kept. */
  #fail() {
    if (this.holdsUnsaved) return;
    this.#resign();
    this.#unansweredPings = MOST_UNANSWERED_PINGS;
    this.#client.onFailure();
  }

  #leave() {
    if (this.holdsUnsaved) return; // the page may yet come back
    if (this.#worker) this.#tell({ type: 'leaving', leader: this.tab });
    else this.send({ type: 'follow', tab: this.tab, topic: null });
    this.#resign();
  }

  /** A tab that was stopped has missed what was said meanwhile, so a leader repeats its claim. Pings
   * are counted, not timed, so that such a tab suspects nobody. */
  #checkLeader() {
    if (!this.#client.isWaiting()) return;
    if (this.#worker) this.#tell({ type: 'claim', claim: this.#claim });
    else if (this.#unansweredPings++ === MOST_UNANSWERED_PINGS) this.takeOver();
    else this.#tell({ type: 'ping', leader: this.#claim.tab });
  }

  /** @param {Claim} claim */
  #hearClaim(claim) {
    if (claim.tab === this.#claim.tab && claim.term === this.#claim.term) {
      this.#claim = claim;
    } else if (outranks(claim, this.#claim) && !this.holdsUnsaved) {
      this.#resign();
      this.#claim = claim;
      this.#client.onNewLeader();
    } else if (this.#worker && outranks(this.#claim, claim)) {
      this.#pass(this.#trouble); // with the claim, of which the other has not heard
    }
  }

  /** @param {BetweenTabs} heard */
  #hear(heard) {
    if (heard.type === 'claim') return this.#hearClaim(heard.claim);
    if (heard.leader !== this.#claim.tab) return;
    if (this.#worker) {
      if (heard.type === 'to-service') this.#worker.postMessage(heard.message);
      if (heard.type === 'ping') this.#tell({ type: 'pong', leader: this.tab });
    } else if (heard.type === 'pong') this.#unansweredPings = 0;
    else if (heard.type === 'from-service') this.#client.receive(heard.message);
    else if (heard.type === 'leaving' && !document.hidden) this.takeOver();
  }
}
