// One event stream for any number of games and studies, which reconnects by itself. The server begins each
// connection with the whole state of each, so nothing that was missed matters.

const LONGEST_SILENCE = 12_000; // the server sends a heartbeat every five seconds
const MOST_OF_A_KIND = 64;

/** Whether some news is for whoever follows a topic. @param {News} news @param {Topic} topic */
export const concerns = (news, { id }) =>
  'online' in news || ('game' in news ? news.game : news.study).id === id;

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

  /** Connects afresh, or with no topics disconnects. @param {Topic[]} topics */
  follow(topics) {
    this.#source?.close();
    clearTimeout(this.#timer);
    if (!topics.length) return;
    const query = ['games', 'studies'].map((kind) => {
      const ids = new Set(topics.filter((topic) => topic.kind === kind).map(({ id }) => id));
      return `${kind}=${[...ids].slice(-MOST_OF_A_KIND).join(',')}`;
    });
    const source = new EventSource(new URL(`../api/events?${query.join('&')}`, import.meta.url));
    this.#source = source;
    const lost = () => {
      source.close();
      clearTimeout(this.#timer);
      this.#tell({ online: false });
      const pause = Math.min(3000, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
      this.#timer = setTimeout(() => this.follow(topics), pause);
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
    source.addEventListener('study', ({ data }) => {
      heard();
      this.#tell({ study: JSON.parse(data) });
    });
    heard();
  }
}
