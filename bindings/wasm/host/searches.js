// The service's searches: each gets the networks that it needs and a worker, and is stopped once it
// is not wanted.
import { pause } from '../../../web/shared/pause.js';
import { cached, fetchPacked } from './files.js';

const RETRY_PAUSE = 2000;
const QUIET_WAIT = 2000; // for the network, before the user is told
const NO_NETWORK = 'The computer waits for its network, which has not been downloaded yet.';
const NO_WORKER =
  'The computer cannot think: a part of tengen could not be downloaded, or memory is short. ' +
  'If that lasts, reload the page.';

/** @typedef {import('./service.js').Search} Search */

const fetchBuiltinModel = cached(() => fetchPacked('network'));

export class Searches {
  /** Whether a search waits because the built-in network is slow to come, or does not. */
  #lacksNetwork = false;
  /** Whether the worker of the latest search to end has failed. */
  #hasFailed = false;
  /** @type {Map<Search, AbortController>} */
  #running = new Map();
  #pool;
  #ownNetwork;
  #onChange;

  /** @param {import('./job-pool.js').JobPool} pool @param {import('./own-network.js').OwnNetwork} ownNetwork
   * @param {() => void} onChange is called when one has ended, and when `trouble` changes */
  constructor(pool, ownNetwork, onChange) {
    this.#pool = pool;
    this.#ownNetwork = ownNetwork;
    this.#onChange = onChange;
  }

  get count() {
    return this.#running.size;
  }

  /** Why no search gets done, as a sentence; or "". */
  get trouble() {
    return this.#lacksNetwork ? NO_NETWORK : this.#hasFailed ? NO_WORKER : '';
  }

  /** @param {Search} search @param {import('./service.js').Service} service */
  async start(search, service) {
    const stop = new AbortController();
    this.#running.set(search, stop);
    const outcome = await this.#run(search, stop.signal);
    this.#hasFailed = !outcome && !stop.signal.aborted;
    if (this.#hasFailed) {
      this.#onChange();
      await pause(RETRY_PAUSE); // the service asks again at once for a move
    }
    if (this.#running.delete(search)) service.endSearch(search, outcome);
    this.#onChange();
  }

  /** @param {import('./service.js').Service} service */
  stopUnwanted(service) {
    for (const [search, stop] of this.#running) if (!service.wants(search)) stop.abort();
  }

  /** For a service that has been given up, and hears of them no more. */
  dropAll() {
    for (const stop of this.#running.values()) stop.abort();
    this.#running.clear();
  }

  /** The lessons use no network, so they work before it has come. Dead stones are judged with the
   * built-in one, on which the judge is tuned.
   * @param {Search} search @param {AbortSignal} signal */
  async #run({ name, question }, signal) {
    if (name === 'exercise') return this.#pool.run({ question, signal });
    const builtinModel = await this.#builtinModel(signal);
    const ownModel = name === 'verdict' ? undefined : await this.#ownNetwork.model();
    if (ownModel === null) return null;
    const isReview = name === 'review';
    return this.#pool.run({ question, signal, builtinModel, ownModel, isReview });
  }

  /** @param {AbortSignal} signal */
  async #builtinModel(signal) {
    const timer = setTimeout(() => ((this.#lacksNetwork = true), this.#onChange()), QUIET_WAIT);
    let model;
    while (!signal.aborted && !(model = await fetchBuiltinModel().catch(() => undefined)))
      await pause(RETRY_PAUSE);
    clearTimeout(timer);
    if (this.#lacksNetwork) this.#onChange();
    this.#lacksNetwork = false;
    return model;
  }
}
