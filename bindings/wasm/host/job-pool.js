// The workers that search. They start when they are needed and end when they are idle, which is
// the only way to give WebAssembly's memory back. Ending one is also how its search is stopped.

const IDLE_TIME = 30_000;
const MOST_REVIEW_WORKERS = 4; // more would only heat a phone
const SPARE_WORKERS = 2; // so that a move or a question never waits behind a review
const MEMORY_FOR_NETWORKS = 200 << 20; // of the copies that a review's workers hold

/**
 * @typedef {object} Job
 * @property {string} [question]
 * @property {boolean} [isReview]
 * @property {Uint8Array} [builtinModel]
 * @property {Uint8Array} [ownModel]
 * @property {AbortSignal} [signal]
 */

/** `has` is what it has been sent. @typedef {{worker: JobWorker, has: Set<object>, timer: number}} Thread */

/** How many workers share a review. @param {NetworkFacts | null} [own] the user's network */
export function reviewWorkerCount(own) {
  const affordable = Math.floor(MEMORY_FOR_NETWORKS / (own?.memory ?? 1));
  return Math.max(1, Math.min(navigator.hardwareConcurrency ?? 1, MOST_REVIEW_WORKERS, affordable));
}

/** One that job-workers.js holds. It starts with its first message. */
class JobWorker {
  static #count = 0;
  #id = ++JobWorker.#count;

  /** @param {ToJobWorker['message']} message */
  #send(message) {
    postMessage(/** @type {ToJobWorker} */ ({ type: 'to-job', id: this.#id, message }));
  }

  /** Its answer; or null if it fails, or the signal aborts first.
   * @param {ToJobWorker['message']} message @param {AbortSignal} [signal] @returns {Promise<string | null>} */
  ask(message, signal) {
    const listening = new AbortController();
    return new Promise((resolve) => {
      /** @param {MessageEvent} event */
      const hear = ({ data }) =>
        data.type === 'from-job' && data.id === this.#id && resolve(data.answer);
      addEventListener('message', hear, { signal: listening.signal });
      signal?.addEventListener('abort', () => resolve(null));
      this.#send(message);
    })
      .catch(() => null) // as when there is no memory for a copy of the network
      .finally(() => listening.abort());
  }

  terminate() {
    this.#send(null);
  }
}

export class JobPool {
  /** @type {Thread[]} */
  #idle = [];
  /** @type {{job: Job, begin: () => void}[]} */
  #waiting = [];
  /** @type {Set<Job>} */
  #running = new Set();
  #module;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** The worker's answer; or null if the job was stopped, or its worker failed.
   * @param {Job} job @returns {Promise<string | null>} */
  async run(job) {
    await new Promise((begin) => {
      this.#waiting.push({ job, begin: () => begin(null) });
      this.#beginJobs();
    });
    const answer = job.signal?.aborted ? null : await this.#runOnThread(job);
    this.#running.delete(job);
    this.#beginJobs();
    return answer;
  }

  #beginJobs() {
    const most = reviewWorkerCount();
    this.#waiting = this.#waiting.filter(({ job, begin }) => {
      const reviews = [...this.#running].filter(({ isReview }) => isReview).length;
      if (this.#running.size >= most + SPARE_WORKERS || (job.isReview && reviews >= most))
        return true;
      this.#running.add(job);
      begin();
      return false;
    });
  }

  /** A worker takes only one network of the user's in its life. @param {Job} job */
  #takeThread({ ownModel }) {
    const index = ownModel
      ? this.#idle.findIndex(({ has }) => has.has(ownModel))
      : this.#idle.length - 1;
    const [thread] = index < 0 ? [] : this.#idle.splice(index, 1);
    if (thread) return (clearTimeout(thread.timer), thread);
    return { worker: new JobWorker(), has: new Set(), timer: 0 };
  }

  /** @param {Job} job @returns {Promise<string | null>} */
  async #runOnThread(job) {
    const thread = this.#takeThread(job);
    const { worker, has } = thread;
    /** @template {object} T @param {T | undefined} part */
    const ifNew = (part) => (part && !has.has(part) ? (has.add(part), part) : undefined);
    const message = {
      module: ifNew(this.#module),
      builtinModel: ifNew(job.builtinModel),
      ownModel: ifNew(job.ownModel),
      question: job.question,
      usesOwnNetwork: !!job.ownModel,
    };
    const answer = await worker.ask(message, job.signal);
    if (answer === null || !job.question) worker.terminate();
    else this.#rest(thread);
    return answer;
  }

  /** @param {Thread} thread */
  #rest(thread) {
    this.#idle.push(thread);
    thread.timer = setTimeout(() => {
      thread.worker.terminate();
      this.#idle = this.#idle.filter((other) => other !== thread);
    }, IDLE_TIME);
  }
}
