// One event stream for any number of games, which reconnects by itself. The server begins each
// connection with every game's whole state, so nothing that was missed matters.

const LONGEST_SILENCE = 12_000; // the server sends a heartbeat every five seconds
const MOST_GAMES = 64;

export class Feed {
  /** @type {EventSource | undefined} */
  #source;
  #timer = 0;
  #failures = 0;
  #tell;

  /** @param {(news: News) => void} tell */
  constructor(tell) {
    this.#tell = tell;
  }

  /** Connects afresh, or with no ids disconnects. @param {string[]} ids */
  follow(ids) {
    this.#source?.close();
    clearTimeout(this.#timer);
    if (!ids.length) return;
    const games = ids.slice(-MOST_GAMES).join(',');
    const source = new EventSource(new URL(`../api/events?games=${games}`, import.meta.url));
    this.#source = source;
    const lost = () => {
      source.close();
      clearTimeout(this.#timer);
      this.#tell({ online: false });
      const pause = Math.min(3000, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
      this.#timer = setTimeout(() => this.follow(ids), pause);
    };
    const heard = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(lost, LONGEST_SILENCE);
    };
    source.onerror = lost;
    source.onopen = () => {
      this.#failures = 0;
      this.#tell({ online: true });
    };
    source.addEventListener('beat', heard);
    source.addEventListener('game', ({ data }) => {
      heard();
      this.#tell({ game: JSON.parse(data) });
    });
    heard();
  }
}
