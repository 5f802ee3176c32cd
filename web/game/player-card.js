// One player: bowl, name, prisoners and clock.
import { announce, html, write } from '../shared/dom.js';
import { soundTick } from '../shared/sound.js';
import { colourName, counted, playerName, playerOf } from '../shared/words.js';
import { Bowl } from './bowl.js';

const HURRY = 10; // seconds

/** @param {number} seconds */
function timeText(seconds) {
  const two = (/** @type {number} */ n) => `${n % 60}`.padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`}:${two(seconds)}`;
}

/** @param {Clock} clock */
function overtimeText({ overtime, periods, stones }) {
  if (periods) return `${overtime ? '' : '+ '}${counted(periods, 'period')}`;
  return stones && overtime ? `for ${counted(stones, 'move')}` : '';
}

export class PlayerCard {
  #name = html('bdi', { class: 'name player-name' });
  #facts = html('span', { class: 'facts' });
  #time = html('span', { class: 'time' });
  #overtime = html('small');
  #face = html('div', { class: 'clock', role: 'timer' }, this.#time, this.#overtime);
  /** @type {Clock | null} */
  #clock = null;
  #readAt = 0;
  #seconds = 0;
  #isOwn = false;
  #colour;
  #bowl;

  /** @param {Colour} colour @param {string} side "near" or "far" */
  constructor(colour, side) {
    this.#colour = colour;
    this.#bowl = new Bowl(colour);
    this.#name.classList.add(colour);
    const who = html('div', { class: 'who' }, this.#name, this.#facts);
    const about = { class: `player ${side}`, 'aria-label': colourName(colour) };
    this.element = html('section', about, this.#bowl.element, who, this.#face);
  }

  /** @param {Game} game @param {Colour[]} you @param {number} readAt when the game's clocks were read */
  show(game, you, readAt) {
    const player = playerOf(game, this.#colour);
    const facts = [
      counted(player.prisoners, 'prisoner'),
      player.hints && counted(player.hints, 'hint'),
      game.phase === 'count' && player.accepted && 'accepts the count',
    ];
    write(this.#name, playerName(game, this.#colour, you));
    write(this.#facts, player.seated ? facts.filter(Boolean).join(' · ') : 'The seat is open');
    this.#bowl.show(player.prisoners);
    const isPlaying = game.phase === 'play' || game.phase === 'handicap';
    this.element.classList.toggle('to-move', isPlaying && game.to_play === this.#colour);
    [this.#clock, this.#readAt, this.#isOwn] = [player.clock, readAt, you.includes(this.#colour)];
    this.#face.hidden = !player.clock;
    this.tick();
  }

  /** For a game that is gone. */
  stop() {
    this.#clock = null;
    this.element.classList.remove('to-move');
  }

  /** Counts down what the server last said. It says again whenever a period ends. */
  tick() {
    const clock = this.#clock;
    if (!clock) return;
    const left = clock.left - (clock.running ? (performance.now() - this.#readAt) / 1000 : 0);
    const seconds = Math.max(0, Math.ceil(left));
    const isLast = clock.overtime || !(clock.periods || clock.stones);
    const hurries = clock.running && isLast && seconds <= HURRY;
    if (hurries && this.#isOwn && seconds === this.#seconds - 1) {
      soundTick();
      if (seconds === HURRY) announce(`${HURRY} seconds left.`);
    }
    this.#seconds = seconds;
    write(this.#time, timeText(seconds));
    write(this.#overtime, overtimeText(clock));
    this.#face.classList.toggle('hurry', hurries);
  }
}
