// Subscribing to a game's or a study's events. A browser opens only six connections to a server, so
// the tabs share one stream through a worker. Without shared workers, a hidden tab closes its stream.
import { EventStream, isForTopic } from './event-stream.js';

/** @type {{topic: Topic, onEvent: (event: StreamEvent) => void} | null} */
let subscription = null;

/** @param {StreamEvent} event */
function deliver(event) {
  if (subscription && isForTopic(event, subscription.topic)) subscription.onEvent(event);
}

const ownStream = new EventStream(deliver);

/** @type {MessagePort | null} */
let shared = null;
try {
  const worker = new SharedWorker(new URL('event-stream-worker.js', import.meta.url), {
    type: 'module',
  });
  shared = worker.port;
  shared.onmessage = ({ data }) => deliver(data);
  worker.onerror = () => {
    shared = null;
    updateStream();
  };
} catch {
  // No shared workers here.
}

function updateStream() {
  if (shared) shared.postMessage(subscription?.topic ?? null);
  else ownStream.follow(subscription && !document.hidden ? [subscription.topic] : []);
}

// A phone that slept may have lost its connection without noticing.
document.addEventListener('visibilitychange', () => {
  if (subscription && !(shared && document.hidden)) updateStream();
});
addEventListener('pagehide', () => shared?.postMessage(null));
addEventListener('pageshow', ({ persisted }) => persisted && updateStream());

/** @param {Topic} topic @param {(event: StreamEvent) => void} onEvent @param {AbortSignal} signal */
export function subscribe(topic, onEvent, signal) {
  if (signal.aborted) return;
  subscription = { topic, onEvent };
  updateStream();
  signal.addEventListener('abort', () => {
    subscription = null;
    updateStream();
  });
}
