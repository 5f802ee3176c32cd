// The shared worker that holds one stream for all tabs. Each tab sends its topic, or null.
import { EventStream, isForTopic } from './event-stream.js';

/** @type {Map<MessagePort, Topic>} */
const tabs = new Map();

const stream = new EventStream((message) => {
  for (const [port, topic] of tabs) if (isForTopic(message, topic)) port.postMessage(message);
});

addEventListener('connect', (event) => {
  const [port] = /** @type {MessageEvent} */ (event).ports;
  port.onmessage = ({ data: topic }) => {
    tabs.delete(port);
    if (topic) tabs.set(port, topic);
    stream.follow([...tabs.values()]);
  };
});
