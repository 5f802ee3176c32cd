// The shared worker that holds one stream for all tabs. Each tab sends the id of its game, or null.
import { Feed } from './feed.js';

/** @type {Map<MessagePort, string>} */
const tabs = new Map();

const feed = new Feed((news) => {
  for (const [port, id] of tabs)
    if (!('game' in news) || news.game.id === id) port.postMessage(news);
});

addEventListener('connect', (event) => {
  const [port] = /** @type {MessageEvent} */ (event).ports;
  port.onmessage = ({ data: id }) => {
    tabs.delete(port);
    if (id) tabs.set(port, id);
    feed.follow([...new Set(tabs.values())]);
  };
});
