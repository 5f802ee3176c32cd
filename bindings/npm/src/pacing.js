// Lets other work run between the steps of a long search.

const SLICE = 30; // milliseconds

/** A message, and not a timer, since browsers slow those down in a hidden tab. */
const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Returns a function to await before each step. It throws once the signal is aborted.
 * @param {AbortSignal} [signal] */
export function pacer(signal) {
  let since = performance.now();
  return async () => {
    if (performance.now() - since > SLICE) {
      await nextTask();
      since = performance.now();
    }
    signal?.throwIfAborted();
  };
}
