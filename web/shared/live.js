// Following a game or a study. A browser opens only six connections to a server, so streams must be few:
// the tabs share one through a worker, or where there is none, a hidden tab closes its own.
import { Feed, concerns } from './feed.js';

/** @type {{topic: Topic, tell: (news: News) => void} | null} */
let watching = null;

/** @param {News} news */
function deliver(news) {
  if (watching && concerns(news, watching.topic)) watching.tell(news);
}

const own = new Feed(deliver);

/** @type {MessagePort | null} */
let shared = null;
try {
  // The name changes with the messages, since a tab from before an update keeps its worker alive.
  const worker = new SharedWorker(new URL('feed-worker.js', import.meta.url), {
    type: 'module',
    name: 'topics',
  });
  shared = worker.port;
  shared.onmessage = ({ data }) => deliver(data);
  worker.onerror = () => {
    shared = null;
    subscribe();
  };
} catch {
  // No shared workers here.
}

function subscribe() {
  if (shared) shared.postMessage(watching?.topic ?? null);
  else own.follow(watching && !document.hidden ? [watching.topic] : []);
}

// A phone that slept may have lost its connection without noticing.
document.addEventListener('visibilitychange', () => {
  if (watching && !(shared && document.hidden)) subscribe();
});
addEventListener('pagehide', () => shared?.postMessage(null));
addEventListener('pageshow', ({ persisted }) => persisted && subscribe());

/** @param {Topic} topic @param {(news: News) => void} tell @param {AbortSignal} signal */
export function follow(topic, tell, signal) {
  if (signal.aborted) return;
  watching = { topic, tell };
  subscribe();
  signal.addEventListener('abort', () => {
    watching = null;
    subscribe();
  });
}
