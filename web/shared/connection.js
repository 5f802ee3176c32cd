// Whether the server can be reached. After a request gets no answer, this polls until it can.
import { backend } from './backend.js';
import { pause } from './pause.js';

const [PROBE_PAUSE, PROBE_TIMEOUT] = [1000, 10_000];

/** Resolves when the server answers again; null while it can be reached. @type {Promise<void> | null} */
let reconnected = null;
let resolveReconnected = () => {};

/** Aborts after a time, or with another signal. AbortSignal.timeout() is missing from iOS 15.
 * @param {number} time @param {AbortSignal} [outer] */
export function deadline(time, outer) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, time);
  outer?.addEventListener('abort', abort);
  const cancel = () => (clearTimeout(timer), outer?.removeEventListener('abort', abort));
  return { signal: controller.signal, cancel };
}

export function noteReachable() {
  resolveReconnected();
  reconnected = null;
}

export async function noteUnreachable() {
  if (reconnected) return;
  const outage = (reconnected = new Promise((resolve) => (resolveReconnected = resolve)));
  while (reconnected === outage) {
    await pause(PROBE_PAUSE);
    const { signal, cancel } = deadline(PROBE_TIMEOUT);
    const response = await backend.fetch('server', { method: 'GET', signal }).catch(() => null);
    cancel();
    if (response?.headers.get('Content-Type') === 'application/json') noteReachable();
  }
}

export const whenReachable = () => reconnected ?? Promise.resolve();
