// One instance of the service, as JavaScript sees it: requests go in, and a round gives what came
// of them. It is all synchronous, and knows nothing of storage, tabs or workers.
import { isPacked, unpackImports } from '../collections/archives.js';
import { charsetImports } from '../runtime/charsets.js';
import { Instance } from '../runtime/instance.js';

/** @typedef {import('../runtime/instance.js').Pointer} Pointer */

/** @typedef {{job: Pointer, name: string, question: string}} Search */

/**
 * @typedef {object} Round
 * @property {import('./document-store.js').Changes} changes
 * @property {{key: string, answer: ServiceAnswer, firstStates: Publication[]}[]} answers
 * @property {Publication[]} publications
 * @property {string[]} missing the documents that it wanted, and that are not loaded
 * @property {Search[]} searches to be started
 */

/** @returns {Round} */
const emptyRound = () => ({
  changes: new Map(),
  answers: [],
  publications: [],
  missing: [],
  searches: [],
});

export class Service {
  /** @type {Instance} */
  #instance = /** @type {any} */ (null);
  #round = emptyRound();
  /** To be set before a body is sent that isPacked(). @type {WebAssembly.Module | null} */
  archives = null;
  /** The requests that have no answer yet. @type {Map<Pointer, {key: string, firstStates: Publication[]}>} */
  #open = new Map();

  /** @param {WebAssembly.Module} module @param {import('./document-store.js').Counters} counters
   * @param {{reviewWorkers: number, isFollowed: (id: string) => boolean}} host */
  static async start(module, { time, lastNumber }, { reviewWorkers, isFollowed }) {
    const self = new Service();
    self.#instance = await Instance.of(module, self.#imports(isFollowed));
    self.#instance.exports.start_service(time, lastNumber, reviewWorkers);
    return self;
  }

  /** @param {(id: string) => boolean} isFollowed
   * @returns {Record<string, (...values: number[]) => unknown>} */
  #imports(isFollowed) {
    const text = (/** @type {Pointer} */ start) => this.#instance.text(start);
    /** @param {Pointer[]} texts */
    const publication = ([kind, id, state]) => ({
      kind: text(kind),
      id: text(id),
      state: text(state),
    });
    return {
      ...charsetImports(() => this.#instance),
      ...unpackImports(
        () => this.#instance,
        () => this.archives,
      ),
      now: () => performance.now(),
      random_bytes: (out, size) =>
        crypto.getRandomValues(this.#instance.bytes.subarray(out, out + size)),
      warn: (line) => console.warn(text(line)),
      is_followed: (id) => isFollowed(text(id)),
      keep_document: (id, document) => this.#round.changes.set(text(id), text(document) || null),
      need_document: (id) => this.#round.missing.push(text(id)),
      publish: (...texts) => this.#round.publications.push(publication(texts)),
      give_first_state: (request, ...texts) =>
        this.#open.get(request)?.firstStates.push(publication(texts)),
      start_search: (job, name, question) =>
        this.#round.searches.push({ job, name: text(name), question: text(question) }),
      answer: (request, status, type, body, fileName) => {
        const answer = { status, type: text(type), text: text(body), fileName: text(fileName) };
        const { key = '', firstStates = [] } = this.#open.get(request) ?? {};
        this.#round.answers.push({ key, answer, firstStates });
        this.#open.delete(request);
      },
    };
  }

  /** @param {Uint8Array} body */
  isPacked(body) {
    return isPacked(this.#instance, body);
  }

  /** @param {ServiceRequest} request */
  send({ key, method, path, token, body }) {
    const [, route, query] = path.match(/^([^?]*)(.*)$/s) ?? [];
    const request = this.#instance.call('begin_request', method, route, token);
    for (const field of new URLSearchParams(query))
      this.#instance.call('add_query', request, ...field);
    this.#open.set(request, { key, firstStates: [] });
    this.#instance.call('send_request', request, body, body.length);
  }

  /** @param {string} key */
  stop(key) {
    for (const [request, open] of this.#open)
      if (open.key === key) this.#instance.exports.stop_request(request);
  }

  /** Says whether the text is a document. @param {string} id @param {string | null} text */
  load(id, text) {
    return !!this.#instance.call('load_document', id, text ?? 0);
  }

  runRound() {
    this.#instance.exports.run_round();
    const round = this.#round;
    this.#round = emptyRound();
    return round;
  }

  /** @param {Search} search */
  wants({ job }) {
    return !!this.#instance.exports.is_search_wanted(job);
  }

  /** @param {Search} search @param {string | null} outcome */
  endSearch({ job }, outcome) {
    this.#instance.call('end_search', job, outcome ?? 0);
  }

  /** @returns {boolean} */
  get hasTask() {
    return !!this.#instance.exports.has_task();
  }

  /** Milliseconds until a round is due by time alone. @returns {number} */
  get idleTime() {
    return this.#instance.exports.idle_time();
  }

  /** @returns {import('./document-store.js').Counters} */
  get counters() {
    const { stored_time, last_number } = this.#instance.exports;
    return { time: stored_time(), lastNumber: last_number() };
  }

  get memorySize() {
    return this.#instance.bytes.length;
  }
}
