// Whether the server can be reached. Once a request has gone unanswered, this asks until it answers.
import { pause } from './pause.js';

const [PROBE_PAUSE, PROBE_PATIENCE] = [1000, 10_000];

/** Resolves when the line is back; null while it is not cut. @type {Promise<void> | null} */
let back = null;
let noteBack = () => {};

/** Aborts after a time. AbortSignal.timeout() is missing from iOS 15. @param {number} time */
export function deadline(time) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), time);
  return { signal: controller.signal, cancel: () => clearTimeout(timer) };
}

export function noteAnswer() {
  noteBack();
  back = null;
}

export async function noteSilence() {
  if (back) return;
  const outage = (back = new Promise((resolve) => (noteBack = resolve)));
  while (back === outage) {
    await pause(PROBE_PAUSE);
    const { signal, cancel } = deadline(PROBE_PATIENCE);
    const response = await fetch('api/server', { signal }).catch(() => null);
    cancel();
    if (response?.headers.get('Content-Type') === 'application/json') noteAnswer();
  }
}

export const whenBack = () => back ?? Promise.resolve();
