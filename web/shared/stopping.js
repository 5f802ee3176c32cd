// Stopping work that is no longer wanted.

/** A signal that aborts on `stop()`, or when an outer one does. Call `stop()` when the work is done
 * too, so that the outer signal lets go of it. AbortSignal.any() needs Safari 17.4.
 * @param {AbortSignal} [outer] */
export function stoppable(outer) {
  const controller = new AbortController();
  const { signal } = controller;
  const stop = () => controller.abort();
  if (outer?.aborted) stop();
  outer?.addEventListener('abort', stop, { signal });
  return { signal, stop };
}

/** @typedef {ReturnType<typeof stoppable>} Stoppable */

/** Waits for a promise, or only until a signal aborts. @param {Promise<unknown>} promise @param {AbortSignal} [signal] */
export function unlessStopped(promise, signal) {
  const waiting = stoppable(signal);
  promise.then(waiting.stop);
  return new Promise((resolve) => {
    if (waiting.signal.aborted) resolve(null);
    waiting.signal.addEventListener('abort', resolve);
  });
}
