// Subscribing to a game's or a study's events, for as long as its screen is shown.
import { backend } from './backend.js';

/** @param {Topic} topic @param {(event: StreamEvent) => void} onEvent @param {AbortSignal} signal */
export function subscribe(topic, onEvent, signal) {
  if (signal.aborted) return;
  backend.follow(topic, onEvent);
  signal.addEventListener('abort', () => backend.follow(null, onEvent));
}
