// Runs the service in rounds. What a round has written is stored before its answers and
// publications go out, so nothing is shown as done that a crash could lose.
//
// All that the service knows is in the store, so it can be started afresh at any time. That is done
// when another tab has written there, when memory has run out, and to give memory back.
import { bestBuildOf } from '../runtime/features.js';
import { notDownloaded, outOfMemory } from './answers.js';
import { Database } from './database.js';
import { DocumentStore, Overtaken } from './document-store.js';
import { cached, fetchModule } from './files.js';
import { JobPool, reviewWorkerCount } from './job-pool.js';
import { OwnNetwork } from './own-network.js';
import { Searches } from './searches.js';
import { Service } from './service.js';

const LEAST_TICK_PAUSE = 50;
const RETRY_PAUSE = 3000;
const LONGEST_PAUSE = 60_000;
const LARGEST_IDLE_MEMORY = 96 << 20;

export class ServiceRunner {
  #database = new Database();
  #store = new DocumentStore(this.#database);
  #ownNetwork = new OwnNetwork(this.#database);
  /** Those with no answer yet. `loads` is that count when the service was sent it, or -1 before.
   * @type {Map<string, {request: ServiceRequest, loads: number}>} */
  #requests = new Map();
  #loads = 0; // of documents
  /** By tab. @type {Map<string, Topic>} */
  #topics = new Map();
  /** @type {Service | null} */
  #service = null;
  #needsRestart = false;
  #isAwake = false;
  #endSleep = () => {};
  #toldTrouble = '';
  #send;

  #fetchArchives = cached(() => fetchModule('collections'));

  #workers = cached(async () => {
    const module = await fetchModule(bestBuildOf('service'));
    const pool = new JobPool(module);
    return { module, pool, searches: new Searches(pool, this.#ownNetwork, () => this.#wake()) };
  });

  /** @param {(message: FromService) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {ToService} message */
  receive(message) {
    if (message.type === 'follow') this.#follow(message.tab, message.topic);
    else if (message.type === 'stop') this.#stop(message.key);
    else if (message.request.path === 'network') this.#answerAboutNetwork(message.request);
    else if (!this.#requests.has(message.request.key)) this.#enqueue(message.request);
    this.#wake();
  }

  /** @param {ServiceRequest} request */
  #enqueue(request) {
    this.#requests.set(request.key, { request, loads: -1 });
  }

  /** @param {string} key */
  #stop(key) {
    this.#requests.delete(key);
    this.#service?.stop(key);
  }

  /** @param {string} tab @param {Topic | null} topic */
  #follow(tab, topic) {
    if (!topic) return void this.#topics.delete(tab);
    this.#topics.set(tab, topic);
    const path = `events?${new URLSearchParams({ [topic.kind]: topic.id })}`;
    this.#enqueue({ key: `${tab} ${path}`, method: 'GET', path, token: '', body: Uint8Array.of() });
  }

  /** @param {string} id */
  #isFollowed = (id) => [...this.#topics.values()].some((topic) => topic.id === id);

  /** @param {ServiceRequest} request */
  async #answerAboutNetwork(request) {
    const workers = await this.#workers().catch(() => null);
    await this.#ownNetwork.open();
    const answer = workers ? await this.#ownNetwork.answer(request, workers.pool) : notDownloaded();
    this.#send({ type: 'answer', key: request.key, answer });
    this.#needsRestart ||= request.method === 'POST'; // with as many workers as suit the network
    this.#wake();
  }

  #wake() {
    this.#isAwake = true;
    this.#endSleep();
  }

  /** Until something has happened since the last sleep. @param {number} longest */
  async #sleep(longest) {
    let timer = 0;
    if (!this.#isAwake)
      await new Promise((resolve) => {
        this.#endSleep = () => resolve(null);
        timer = setTimeout(resolve, longest);
      });
    clearTimeout(timer);
    this.#isAwake = false;
  }

  async run() {
    for (;;) {
      const workers = await this.#workers().catch((error) => console.error(error));
      const failure = workers
        ? await this.#serve(workers.module, workers.searches).catch((error) =>
            error instanceof Overtaken ? null : (console.error(error), outOfMemory()),
          )
        : notDownloaded();
      workers?.searches.dropAll();
      this.#service = null;
      if (!failure) continue;
      for (const key of this.#requests.keys()) this.#answer(key, failure);
      do await this.#sleep(RETRY_PAUSE);
      while (!this.#requests.size && !this.#topics.size);
    }
  }

  /** Runs one instance, until a fresh one is wanted.
   * @param {WebAssembly.Module} module @param {Searches} searches */
  async #serve(module, searches) {
    this.#needsRestart = false;
    await Promise.all([this.#store.open(), this.#ownNetwork.open()]);
    const service = await Service.start(module, this.#store.counters, {
      reviewWorkers: reviewWorkerCount(this.#ownNetwork.facts),
      isFollowed: this.#isFollowed,
    });
    this.#service = service;
    for (const open of this.#requests.values()) open.loads = -1;
    for (const [tab, topic] of this.#topics) this.#follow(tab, topic);
    while (!this.#needsRestart) {
      await this.#sendNewRequests(service);
      await this.#runRound(service, searches);
      if (service.hasTask) continue;
      const isIdle = !this.#requests.size && !searches.count;
      this.#needsRestart ||= isIdle && service.memorySize > LARGEST_IDLE_MEMORY;
      const longest = this.#store.hasUnsaved ? RETRY_PAUSE : LONGEST_PAUSE;
      await this.#sleep(Math.min(Math.max(service.idleTime, LEAST_TICK_PAUSE), longest));
    }
  }

  /** @param {Service} service */
  async #sendNewRequests(service) {
    const unsent = () => [...this.#requests.values()].filter(({ loads }) => loads < 0);
    if (unsent().length) await this.#store.check();
    for (const open of unsent()) {
      if (service.isPacked(open.request.body))
        service.archives = await this.#fetchArchives().catch(() => null);
      open.loads = this.#loads;
      service.send(open.request);
    }
  }

  /** @param {Service} service @param {Searches} searches */
  async #runRound(service, searches) {
    const round = service.runRound();
    const { counters } = service;
    if (round.changes.size || counters.time !== this.#store.counters.time || this.#store.hasUnsaved)
      await this.#store.commit(round.changes, counters);
    for (const id of round.missing) {
      const text = await this.#store.read(id);
      if (text !== undefined && service.load(id, text)) this.#loads++;
    }
    this.#tellTrouble(searches);
    const publications = round.answers.flatMap(({ key, answer, firstStates }) => {
      this.#answerOrRepeat(key, answer);
      return answer.status === 200 ? firstStates : [];
    });
    for (const publication of [...publications, ...round.publications])
      if (this.#isFollowed(publication.id)) this.#send({ type: 'publication', publication });
    for (const search of round.searches) searches.start(search, service);
    searches.stopUnwanted(service);
  }

  /** A request that failed for want of a document has changed nothing, and is run again. That ends,
   * since each repeat needs a document to have been loaded since the last.
   * @param {string} key @param {ServiceAnswer} answer */
  #answerOrRepeat(key, answer) {
    const open = this.#requests.get(key);
    if (!open) return;
    if (answer.status < 500 || open.loads === this.#loads) return this.#answer(key, answer);
    open.loads = -1;
    this.#wake();
  }

  /** @param {string} key @param {ServiceAnswer} answer */
  #answer(key, answer) {
    this.#requests.delete(key);
    this.#send({ type: 'answer', key, answer });
  }

  /** @param {Searches} searches */
  #tellTrouble(searches) {
    const { failure, hasUnsaved } = this.#store;
    /** @type {Trouble | null} */
    const trouble = failure
      ? { sentence: failure, isOfStorage: true, isUnsaved: hasUnsaved }
      : searches.trouble
        ? { sentence: searches.trouble, isOfStorage: false, isUnsaved: false }
        : null;
    if (JSON.stringify(trouble) !== this.#toldTrouble) this.#send({ type: 'trouble', trouble });
    this.#toldTrouble = JSON.stringify(trouble);
  }
}
