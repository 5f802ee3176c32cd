// The page's side of the workers. All boards on a page share two, so that no record waits while a
// problem is being solved.
import workerCode from 'bundle:worker';

/** @type {string | undefined} */
let scriptAddress;

class Thread {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /** Runs a task of worker.js, after those asked for before.
   * @param {string} task @param {object} request @param {AbortSignal} signal stops it
   * @returns {Promise<any>} */
  run(task, request, signal) {
    const result = this.#latest.then(async () => {
      const module = this.#worker ? undefined : (await import('binary:module')).default;
      let reply = await this.#send({ module, task, request }, signal);
      if (reply.wantsNetwork)
        reply = await this.#send(
          {
            network: (await import('binary:network')).default,
            task,
            request,
          },
          signal,
        );
      if ('error' in reply) throw new Error(reply.error);
      return reply.result;
    });
    this.#latest = result.catch(() => {});
    return result;
  }

  /** @param {object} message @param {AbortSignal} signal @returns {Promise<any>} */
  #send(message, signal) {
    signal.throwIfAborted();
    // A worker's script must be of the page's origin, which a blob is and a CDN is not.
    scriptAddress ??= URL.createObjectURL(new Blob([workerCode], { type: 'text/javascript' }));
    const worker = (this.#worker ??= new Worker(scriptAddress));
    const waiting = new AbortController();
    return new Promise((resolve, reject) => {
      /** A worker keeps nothing between tasks, so the next can have a new one. @param {unknown} why */
      const end = (why) => {
        worker.terminate();
        this.#worker = undefined;
        reject(why);
      };
      signal.addEventListener('abort', () => end(signal.reason), { signal: waiting.signal });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        end(new Error(event.message ?? "this page's security policy allows no worker from a blob"));
      };
      worker.postMessage(message);
    }).finally(() => waiting.abort());
  }
}

export const reader = new Thread();
export const solver = new Thread();
