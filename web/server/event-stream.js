// One event stream for any number of games and studies, which reconnects by itself. The server begins each
// connection with the whole state of each, so nothing that was missed matters.

const HEARTBEAT_TIMEOUT = 12_000; // the server sends a heartbeat every five seconds
const MOST_IDS = 64;

/** Whether the subscriber to a topic should get an event. @param {StreamEvent} event @param {Topic} topic */
export const isForTopic = (event, { id }) =>
  'online' in event || ('game' in event ? event.game : event.study).id === id;

export class EventStream {
  /** @type {EventSource | undefined} */
  #source;
  #timer = 0;
  #failures = 0;
  #onEvent;

  /** @param {(event: StreamEvent) => void} onEvent */
  constructor(onEvent) {
    this.#onEvent = onEvent;
  }

  /** Reconnects for these topics, or disconnects if there are none. @param {Topic[]} topics */
  follow(topics) {
    this.#source?.close();
    clearTimeout(this.#timer);
    if (!topics.length) return;
    const query = ['games', 'studies'].map((kind) => {
      const ids = new Set(topics.filter((topic) => topic.kind === kind).map(({ id }) => id));
      return `${kind}=${[...ids].slice(-MOST_IDS).join(',')}`;
    });
    const source = new EventSource(new URL(`../api/events?${query.join('&')}`, import.meta.url));
    this.#source = source;
    const reconnect = () => {
      source.close();
      clearTimeout(this.#timer);
      this.#onEvent({ online: false });
      const pause = Math.min(3000, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
      this.#timer = setTimeout(() => this.follow(topics), pause);
    };
    const restartTimer = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(reconnect, HEARTBEAT_TIMEOUT);
    };
    source.onerror = reconnect;
    source.onopen = () => {
      this.#failures = 0;
      this.#onEvent({ online: true });
    };
    source.addEventListener('beat', restartTimer);
    for (const kind of ['game', 'study'])
      source.addEventListener(kind, ({ data }) => {
        restartTimer();
        this.#onEvent(/** @type {StreamEvent} */ ({ [kind]: JSON.parse(data) }));
      });
    restartTimer();
  }
}
