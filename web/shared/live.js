// Following a game. A browser opens only six connections to a server, so streams must be few:
// the tabs share one through a worker, or where there is none, a hidden tab closes its own.
import { Feed } from './feed.js';

/** @type {{id: string, tell: (news: News) => void} | null} */
let watching = null;

/** @param {News} news */
function deliver(news) {
  if (!('game' in news) || news.game.id === watching?.id) watching?.tell(news);
}

const own = new Feed(deliver);

/** @type {MessagePort | null} */
let shared = null;
try {
  const worker = new SharedWorker(new URL('feed-worker.js', import.meta.url), { type: 'module' });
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
  if (shared) shared.postMessage(watching?.id ?? null);
  else own.follow(watching && !document.hidden ? [watching.id] : []);
}

// A phone that slept may have lost its connection without noticing.
document.addEventListener('visibilitychange', () => {
  if (watching && !(shared && document.hidden)) subscribe();
});
addEventListener('pagehide', () => shared?.postMessage(null));
addEventListener('pageshow', ({ persisted }) => persisted && subscribe());

/** @param {string} id @param {(news: News) => void} tell @param {AbortSignal} signal */
export function follow(id, tell, signal) {
  if (signal.aborted) return;
  watching = { id, tell };
  subscribe();
  signal.addEventListener('abort', () => {
    watching = null;
    subscribe();
  });
}
