// Whether the server can be reached. After a request gets no answer, this polls until it can.
import { backend } from './backend.js';
import { pause } from './pause.js';

const [PROBE_PAUSE, PROBE_TIMEOUT] = [1000, 10_000];

/** Resolves when the server answers again; null while it can be reached. @type {Promise<void> | null} */
let reconnected = null;
let resolveReconnected = () => {};

/** Aborts after a time. AbortSignal.timeout() is missing from iOS 15. @param {number} time */
export function deadline(time) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), time);
  return { signal: controller.signal, cancel: () => clearTimeout(timer) };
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
