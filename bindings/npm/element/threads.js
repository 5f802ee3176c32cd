// The page's side of the workers. All boards on a page share two, so that no record waits while a
// problem is being solved.
import workerCode from 'bundle:worker';

class Thread {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /** Runs a task of worker.js, after those asked for before.
   * @param {string} task @param {object} request @param {AbortSignal} signal drops it if it has not begun
   * @returns {Promise<any>} */
  run(task, request, signal) {
    const result = this.#latest.then(async () => {
      signal.throwIfAborted();
      const module = this.#worker ? undefined : (await import('binary:module')).default;
      let reply = await this.#send({ module, task, request });
      if (reply.wantsNetwork)
        reply = await this.#send({
          network: (await import('binary:network')).default,
          task,
          request,
        });
      if ('error' in reply) throw new Error(reply.error);
      return reply.result;
    });
    this.#latest = result.catch(() => {});
    return result;
  }

  /** @param {object} message @returns {Promise<any>} */
  #send(message) {
    // A worker's script must be of the page's origin, which a blob is and a CDN is not.
    const worker = (this.#worker ??= new Worker(
      URL.createObjectURL(new Blob([workerCode], { type: 'text/javascript' })),
    ));
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        this.#worker = undefined;
        reject(
          new Error(event.message ?? "this page's security policy allows no worker from a blob"),
        );
      };
      worker.postMessage(message);
    });
  }
}

export const reader = new Thread();
export const solver = new Thread();
