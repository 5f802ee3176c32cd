// The backend that is a server. Paths are relative, so the page works wherever a proxy puts it.
//
// A browser opens only six connections to a server, so the tabs share one event stream through a
// worker. Without shared workers, a hidden tab closes its stream.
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

/** @type {import('../shared/backend.js').Backend} */
export const serverBackend = {
  isLocal: false,
  fetch(path, { method, body, token, signal }) {
    /** @type {Record<string, string>} */
    const headers = {};
    if (body)
      headers['Content-Type'] =
        body instanceof Blob ? 'application/octet-stream' : 'application/json';
    if (token) headers.Authorization = `Bearer ${token}`;
    return fetch(`api/${path}`, { method, headers, body, signal });
  },
  follow(topic, onEvent) {
    subscription = topic && { topic, onEvent };
    updateStream();
  },
};
