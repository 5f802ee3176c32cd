// One browser's place at one game: the latest state, and the requests that it can make.
import { Refusal, ask, askUntilAnswered, codeOf, isPassing } from '../shared/api.js';
import { afterOutage } from '../shared/fault.js';
import { recall, remember } from '../shared/memory.js';

const MOVE_PATIENCE = 5000; // at first, since a clock may be running

export const REISSUED = 'your seat has been reissued, so you are only watching';

/** @typedef {{point: string, colour: Colour, stamp: number}} SentMove */

export class Sitting {
  /** Why the last request came to nothing, or has no answer yet; or "". @type {unknown} */
  fault = '';
  /** @type {{point: string, stamp: number} | null} */
  hint = null;
  awaitsHint = false;
  /** The moves that an undo of this player's took back, and the stamp that it led to. */
  undone = { moves: 0, stamp: -1 };
  /** How many requests are on their way. */
  sending = 0;
  isOnline = true;
  isGone = false;
  isRematch = false;
  readAt = performance.now();
  /** Called after every change, with the state before it. @type {(before: Game) => void} */
  onChange = () => {};
  /** @type {SentMove | null} */
  #move = null;
  #isPolling = false;
  /** @type {Promise<unknown>} */
  #marking = Promise.resolve();

  /** @param {OwnGame} game @param {string | undefined} token */
  constructor(game, token) {
    /** @type {Game} */
    this.game = game;
    this.token = token;
    this.you = game.you;
    this.invitation = game.invitation;
  }

  get isPlaying() {
    return !this.isGone && (this.game.phase === 'play' || this.game.phase === 'handicap');
  }

  get isMyTurn() {
    return this.isPlaying && this.you.includes(this.game.to_play);
  }

  /** The move that has been sent, until the game shows it. */
  get pending() {
    return this.isMyTurn && this.#move?.stamp === this.game.stamp ? this.#move : null;
  }

  /** Replies and events race, so the version decides. @param {Game} game */
  adopt(game) {
    const before = this.game;
    this.isGone = game.phase === 'gone';
    if (!this.isGone && game.version >= before.version)
      [this.game, this.readAt] = [game, performance.now()];
    if (this.game.stamp !== before.stamp || this.isGone) this.fault = '';
    if (this.game.seat_version !== before.seat_version && this.you.length) this.#checkSeat();
    this.onChange(before);
  }

  /** A state from the stream does not say whose the seats are. */
  async #checkSeat() {
    const asking = askUntilAnswered(`games/${this.game.id}`, { token: this.token }, () => {});
    /** @type {OwnGame | null} */
    const own = await asking.catch(() => null);
    if (!own) return;
    [this.you, this.invitation] = [own.you, own.invitation];
    if (!own.you.length) this.fault = REISSUED;
    this.onChange(this.game);
  }

  /** @param {News} news */
  hear(news) {
    if ('game' in news) return this.adopt(news.game);
    if ('online' in news) this.isOnline = news.online;
    this.onChange(this.game);
  }

  /** @param {unknown} error */
  complain(error) {
    const code = codeOf(error);
    if (error instanceof Refusal && error.game) this.adopt(error.game);
    if (code === 'no-seat') this.you = [];
    if (code === 'no-game') this.isGone = true;
    // The game itself shows what these are about.
    this.fault = /^(stale|no-game|disputed)$/.test(code)
      ? ''
      : code === 'no-seat'
        ? REISSUED
        : error;
    afterOutage(error, () => this.fault === error && this.complain(''));
    this.onChange(this.game);
  }

  /** Sends a request until it is answered, or is about a position that has gone. Gives the code of
   * its refusal, or "".
   * @param {string} action @param {{stamp?: number}} body @param {number} [patience] */
  async #send(action, body, patience) {
    const isWanted = () => (body.stamp ?? this.game.stamp) === this.game.stamp;
    const options = { body, token: this.token, patience };
    const onDelay = (/** @type {unknown} */ error) => this.complain(error);
    this.sending++;
    this.complain('');
    const answer = await askUntilAnswered(
      `games/${this.game.id}/${action}`,
      options,
      onDelay,
      isWanted,
    ).catch((error) => error);
    this.sending--;
    if (action === 'play' && this.#move?.stamp === body.stamp) this.#keepMove(null);
    if (isPassing(this.fault)) this.fault = '';
    // An earlier try may have got through, and only its answer been lost.
    const isDone = isPassing(answer) || (action === 'resign' && this.game.phase === 'over');
    if (answer instanceof Error) this.complain(isDone ? '' : answer);
    else this.adopt(answer);
    return codeOf(answer);
  }

  /** A request that holds whatever the position. @param {string} action @param {object} [body] */
  say(action, body = {}) {
    this.#send(action, body);
  }

  /** A request about the position on show, void if that has changed.
   * @param {string} action @param {object} [body] @param {number} [patience] */
  act(action, body = {}, patience) {
    return this.#send(action, { ...body, stamp: this.game.stamp }, patience);
  }

  /** @param {SentMove | null} move */
  #keepMove(move) {
    remember(`move.${this.game.id}`, (this.#move = move));
  }

  /** @param {string} point */
  play(point) {
    if (this.pending) return;
    this.#keepMove({ point, colour: this.game.to_play, stamp: this.game.stamp });
    this.act('play', { point }, MOVE_PATIENCE);
  }

  /** Sends the move that was on its way when the page was closed, if the game still waits for it. */
  sendKeptMove() {
    const kept = recall(`move.${this.game.id}`, { point: '', stamp: -1 });
    if (kept.stamp === this.game.stamp && this.isMyTurn) this.play(kept.point);
    else this.#keepMove(null);
  }

  /** A player's own requests get through where a stream is refused, so they stand in for it. */
  async pollIfOffline() {
    if (this.isOnline || this.#isPolling || !this.you.length || !this.isPlaying) return;
    this.#isPolling = true;
    const options = { token: this.token, once: true, patience: MOVE_PATIENCE };
    const game = await ask(`games/${this.game.id}`, options).catch(() => null);
    this.#isPolling = false;
    if (game) this.adopt(game);
  }

  async undo() {
    const { moves } = this.game;
    await this.act('undo');
    this.undone = { moves: moves - this.game.moves, stamp: this.game.stamp };
    this.onChange(this.game);
  }

  /** Quick clicks on several groups all count, also if the other player marks one meanwhile.
   * @param {string} point @param {boolean} alone */
  toggle(point, alone) {
    const { count, moves } = this.game;
    const body = { point, dead: !count?.dead.includes(point), group: !alone };
    this.#marking = this.#marking.then(async () => {
      while (this.game.phase === 'count' && this.game.moves === moves)
        if (!/^(stale|offline)$/.test(await this.act('mark', body))) break;
    });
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
