// One browser's place at one game: the latest state, and the requests that it can make.
import { Refusal, ask } from '../shared/api.js';

export class Sitting {
  /** Why the last request came to nothing, or "". @type {unknown} */
  fault = '';
  /** @type {{point: string, stamp: number} | null} */
  hint = null;
  awaitsHint = false;
  isOnline = true;
  isGone = false;
  readAt = performance.now();
  /** Called after every change, with the state before it. @type {(before: Game) => void} */
  onChange = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {OwnGame} game @param {string | undefined} token */
  constructor(game, token) {
    /** @type {Game} */
    this.game = game;
    this.token = token;
    this.you = game.you;
    this.invitation = game.invitation;
  }

  get isPlaying() {
    return this.game.phase === 'play' || this.game.phase === 'handicap';
  }

  get isMyTurn() {
    return this.isPlaying && this.you.includes(this.game.to_play);
  }

  /** Replies and events race, so the version decides. @param {Game} game */
  adopt(game) {
    const before = this.game;
    if (game.phase === 'gone') this.isGone = true;
    else if (game.version >= before.version) [this.game, this.readAt] = [game, performance.now()];
    if (this.game.stamp !== before.stamp) this.fault = '';
    this.onChange(before);
  }

  /** @param {News} news */
  hear(news) {
    if ('game' in news) return this.adopt(news.game);
    this.isOnline = news.online;
    this.onChange(this.game);
  }

  /** @param {unknown} error */
  complain(error) {
    const refusal = error instanceof Refusal ? error : undefined;
    if (refusal?.game) this.adopt(refusal.game);
    if (refusal?.code === 'no-seat') this.you = [];
    this.fault = refusal?.code === 'stale' ? '' : error;
    this.onChange(this.game);
  }

  /** @param {string} action @param {() => object} body made once earlier requests are answered */
  #send(action, body) {
    this.fault = '';
    const path = `games/${this.game.id}/${action}`;
    this.#queue = this.#queue
      .then(() => ask(path, { body: body(), token: this.token }))
      .then((game) => this.adopt(game))
      .catch((error) => this.complain(error));
  }

  /** A request that holds whatever the position. @param {string} action @param {object} [body] */
  say(action, body = {}) {
    this.#send(action, () => body);
  }

  /** A request about the position on show, void if that has changed.
   * @param {string} action @param {object} [body] */
  act(action, body = {}) {
    const { stamp } = this.game;
    this.#send(action, () => ({ ...body, stamp }));
  }

  /** Quick clicks on several groups all count. @param {string} point @param {boolean} alone */
  toggle(point, alone) {
    const dead = !this.game.count?.dead.includes(point);
    this.#send('mark', () => ({ point, dead, group: !alone, stamp: this.game.stamp }));
  }

  async askForHint() {
    const { id, stamp } = this.game;
    [this.awaitsHint, this.fault] = [true, ''];
    this.onChange(this.game);
    try {
      this.hint = await ask(`games/${id}/hint`, { body: { stamp }, token: this.token });
    } catch (error) {
      this.complain(error);
    }
    this.awaitsHint = false;
    this.onChange(this.game);
  }

  /** The hint, while it is for the position on show. */
  get hintedPoint() {
    return this.hint?.stamp === this.game.stamp ? this.hint.point : null;
  }
}
