// The workers that search, in the tab that leads. The service's worker uses them, but the tab starts
// them and passes their messages on: Firefox may hang in a worker that starts several of its own.
// WebKit sends no module through a MessagePort, so they get no direct line.

export class JobWorkers {
  /** @type {Map<number, Worker>} */
  #workers = new Map();
  #serviceThread;

  /** @param {Worker} serviceThread */
  constructor(serviceThread) {
    this.#serviceThread = serviceThread;
  }

  /** @param {ToJobWorker} order */
  obey({ id, message }) {
    if (!message) {
      this.#workers.get(id)?.terminate();
      this.#workers.delete(id);
      return;
    }
    try {
      const large = message.ownModel ? [message.ownModel.buffer] : [];
      (this.#workers.get(id) ?? this.#start(id)).postMessage(message, large);
    } catch {
      this.#answer(id, null);
    }
  }

  endAll() {
    for (const worker of this.#workers.values()) worker.terminate();
  }

  /** @param {number} id */
  #start(id) {
    const worker = new Worker(new URL('job-thread.js', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }) => this.#answer(id, data);
    worker.onmessageerror = () => this.#answer(id, null);
    worker.onerror = (event) => (event.preventDefault(), this.#answer(id, null));
    this.#workers.set(id, worker);
    return worker;
  }

  /** @param {number} id @param {string | null} answer */
  #answer(id, answer) {
    this.#serviceThread.postMessage({ type: 'from-job', id, answer });
  }
}
