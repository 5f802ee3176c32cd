// A game: the board, both players, and what can be done now.
import { Board } from '../board/board.js';
import { mainActions, sideActions } from '../game/actions.js';
import { PlayerCard } from '../game/player-card.js';
import { REISSUED, Sitting } from '../game/sitting.js';
import { changedByOthers, detail, headline, sendingText } from '../game/status.js';
import { Stepper } from '../game/stepper.js';
import { Judge } from '../game/verdict.js';
import { ask, layoutOf } from '../shared/api.js';
import { ButtonRow } from '../shared/buttons.js';
import { html, put, write } from '../shared/dom.js';
import { follow } from '../shared/live.js';
import { keepSeat, seatIn } from '../shared/memory.js';
import { shareBox } from '../shared/share.js';
import { soundChime, soundMove } from '../shared/sound.js';
import { onStepKeys } from '../shared/step-bar.js';
import { sumTable } from '../shared/sum.js';
import { moveText, other, sentence, termsText } from '../shared/words.js';

class GameScreen {
  #headline = html('h1');
  #detail = html('p');
  #fault = html('p', { class: 'fault', role: 'alert' });
  #sum = html('div');
  #looseEnds = html('p', { class: 'note', role: 'status' });
  #judge = new Judge(() => this.sitting.onChange(this.sitting.game));
  #invitation = html('div');

  /** @param {Sitting} sitting @param {Layout} layout */
  constructor(sitting, layout) {
    this.sitting = sitting;
    this.board = new Board(layout, {
      pick: (name, alone) => this.#pick(name, alone),
      preview: () => this.#drawButtons(),
    });
    this.stepper = new Stepper(sitting.game, {
      change: () => this.draw(),
      fail: (error) => sitting.complain(error),
    });
    const near = sitting.you[0] ?? 'B';
    this.cards = [new PlayerCard(other(near), 'far'), new PlayerCard(near, 'near')];
    this.rows = ['main', 'side'].map((kind) => new ButtonRow(kind, this.board.element));
    const [main, side] = this.rows.map((row) => row.element);
    const status = html('div', { class: 'status', role: 'status' }, this.#headline, this.#detail);
    const terms = html('p', { class: 'terms' }, termsText(sitting.game.terms));
    const words = [status, this.#invitation, this.#sum, this.#looseEnds];
    this.element = html(
      'div',
      { class: 'table game' },
      html(
        'div',
        { class: 'in-sight' },
        html('div', { class: 'players' }, ...this.cards.map((card) => card.element)),
        this.board.stage,
        html('div', { class: 'panel stack scrolls', tabindex: 0 }, ...words),
        html('div', { class: 'dock stack' }, this.#fault, main),
      ),
      html('div', { class: 'extras' }, this.stepper.element, side, terms),
    );
  }

  /** Whatever is picked, the server rules on it and says why not.
   * @param {string} point @param {boolean} alone */
  #pick(point, alone) {
    const { sitting, board } = this;
    if (this.stepper.past) this.stepper.go(Infinity);
    else if (!sitting.you.length || sitting.game.phase === 'over' || sitting.isGone) return;
    else if (sitting.game.phase !== 'count') sitting.play(point);
    else if (board.picture.stones[board.picture.indexOf(point)] !== '.')
      sitting.toggle(point, alone);
    else sitting.complain('to play there, resume play first');
  }

  #drawBoard() {
    const { game, you, isMyTurn, isGone, hintedPoint, pending } = this.sitting;
    const mayMark = game.phase === 'count' && you.length && !isGone;
    const hand = isMyTurn && !pending ? game.to_play : mayMark ? 'choose' : null;
    const marks = this.#judge.marks;
    for (const { stones } of changedByOthers(this.sitting))
      for (const point of stones) marks.push([point, 'triangle']);
    if (hintedPoint) marks.push([hintedPoint, 'hint']);
    if (this.stepper.past) this.board.show(this.stepper.past, null);
    else this.board.show({ ...game, marks, pending: pending ? [pending] : [] }, hand);
    this.board.element.dataset.arrows = game.phase === 'over' ? 'off' : 'on'; // they step instead
  }

  #drawWords() {
    const { sitting, board } = this;
    const { past } = this.stepper;
    const { trouble } = sitting.game;
    const pastMove = past?.last ? moveText(past.last, board.picture.labelOf) : 'The start.';
    write(
      this.#headline,
      past ? `Move ${past.number}` : sendingText(sitting, board.picture) || headline(sitting),
    );
    const looseEnds = this.#judge.looseEnds(board.picture.labelOf);
    write(this.#detail, past ? pastMove : detail(sitting, board.picture, !!looseEnds));
    write(this.#looseEnds, looseEnds);
    this.element.classList.toggle('has-note', !!looseEnds);
    const fault = !sitting.isOnline
      ? 'the connection is lost: trying again'
      : sitting.fault ||
        (trouble && `${trouble}: the game cannot go on, and the clocks stand still`);
    write(this.#fault, fault ? sentence(fault) : '');
    this.element.classList.toggle('has-fault', !!fault);
    document.title = `${headline(sitting)} · tengen`;
  }

  #drawButtons() {
    const { sitting, board } = this;
    const [main, side] = this.rows;
    main.show(board.previewActions ?? mainActions(sitting));
    const why = { label: 'Why?', run: () => this.#judge.explain(board.picture.labelOf) };
    side.show([this.#judge.verdict && why, ...sideActions(sitting)]);
  }

  draw() {
    const { game, you, readAt, invitation, isGone } = this.sitting;
    this.#judge.update(game);
    this.stepper.update(game, you.length > 0);
    this.stepper.element.hidden = game.phase === 'waiting';
    this.#drawBoard();
    this.#drawWords();
    this.#drawButtons();
    for (const card of this.cards) card.show(game, you, readAt);
    if (isGone) for (const card of this.cards) card.stop();
    this.element.classList.toggle('counted', !!game.count);
    put(this.#sum, game.count && !this.stepper.past && sumTable(game.count));
    const invites = game.phase === 'waiting' && invitation && !isGone;
    this.element.classList.toggle('inviting', !!invites);
    // The server may come back under another address, as the invitation itself suggests.
    if (!invites || !this.sitting.isOnline) put(this.#invitation);
    else if (!this.#invitation.firstChild)
      put(this.#invitation, shareBox('Invitation link', `/join/${game.id}/${invitation}`));
  }

  /** @param {Game} before */
  react(before) {
    const { game, token, you } = this.sitting;
    const hasMoved = game.moves > before.moves || game.handicap_left < before.handicap_left;
    if (hasMoved && game.last) soundMove(game.last);
    if (game.phase !== before.phase && (game.phase === 'over' || before.phase === 'waiting'))
      soundChime();
    if (game.rematch && token && you.length) {
      if (!seatIn(game.rematch)) keepSeat(game.rematch, token, [], { isRematch: true });
      if (!before.rematch) location.assign(`#/game/${game.rematch}`);
    }
    this.draw();
  }
}

/** @type {ScreenMaker} */
export async function gameScreen([id], signal) {
  const token = seatIn(id)?.token;
  /** @type {OwnGame} */
  const game = await ask(`games/${encodeURIComponent(id)}`, { token });
  if (token && game.you.length) keepSeat(id, token, game.you, { isHidden: false });
  const sitting = new Sitting(game, token);
  sitting.isRematch = !!seatIn(id)?.isRematch;
  if (token && !game.you.length) sitting.fault = REISSUED;
  const screen = new GameScreen(sitting, await layoutOf(game, token));
  signal.throwIfAborted();
  sitting.onChange = (before) => signal.aborted || screen.react(before);
  screen.react(game);
  sitting.sendKeptMove();
  follow({ kind: 'games', id }, (news) => sitting.hear(news), signal);
  const ticker = setInterval(() => screen.cards.forEach((card) => card.tick()), 100);
  const poller = setInterval(() => sitting.pollIfOffline(), 1000);
  signal.addEventListener('abort', () => [ticker, poller].forEach(clearInterval));
  onStepKeys((moves) => screen.stepper.step(moves), signal);
  return { title: headline(sitting), content: screen.element, focus: screen.board.element };
}
