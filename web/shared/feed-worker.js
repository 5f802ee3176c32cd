// The shared worker that holds one stream for all tabs. Each tab sends its topic, or null.
import { Feed, concerns } from './feed.js';

/** @type {Map<MessagePort, Topic>} */
const tabs = new Map();

const feed = new Feed((news) => {
  for (const [port, topic] of tabs) if (concerns(news, topic)) port.postMessage(news);
});

addEventListener('connect', (event) => {
  const [port] = /** @type {MessageEvent} */ (event).ports;
  port.onmessage = ({ data: topic }) => {
    tabs.delete(port);
    if (topic) tabs.set(port, topic);
    feed.follow([...tabs.values()]);
  };
});
