// The refutation of a pupil's move, played on the board a move at a time. It runs by itself until the
// pupil steps through it.
import { soundMove } from '../shared/sound.js';
import { StepBar } from '../shared/step-bar.js';
import { colourName, joined, moveText, sentence } from '../shared/wording.js';

const MOVE_TIME = 1100;
const PASS_TIME = 700;

export class Demonstration {
  #index = 0;
  #timer = 0;
  #bar = new StepBar(
    (moves) => this.#stopAt(this.#index + moves),
    (index) => this.#stopAt(index),
  );
  element = this.#bar.element;
  #positions;
  #why;
  #onChange;

  /** @param {Position} start after the pupil's move @param {Why} why @param {() => void} onChange */
  constructor(start, why, onChange) {
    this.#positions = [start, ...why.positions];
    this.#why = why;
    this.#onChange = onChange;
    this.element.setAttribute('aria-label', 'Step through the refutation');
  }

  get position() {
    return this.#positions[this.#index];
  }

  get #isAtEnd() {
    return this.#index === this.#positions.length - 1;
  }

  /** @returns {[point: string, mark: string][]} */
  get marks() {
    return this.#isAtEnd ? this.#why.points.map((name) => [name, 'square']) : [];
  }

  /** @param {(name: string) => string} labelOf */
  caption(labelOf) {
    const { last, atari } = this.position;
    const isLosersPass = last?.point === 'pass' && last.colour === this.#positions[0].last?.colour;
    return joined(
      ' ',
      isLosersPass && this.#index
        ? `${colourName(last.colour)} passed: no move helps.`
        : last && moveText(last, labelOf),
      this.#isAtEnd ? sentence(this.#why.ending) : atari.length > 0 && 'Atari.',
    );
  }

  /** Shows a position, and then those after it. @param {number} index */
  playFrom(index) {
    this.#stopAt(index);
    if (this.#isAtEnd) return;
    const time = this.position.last?.point === 'pass' ? PASS_TIME : MOVE_TIME;
    this.#timer = setTimeout(() => this.element.isConnected && this.playFrom(index + 1), time);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** @param {number} index */
  #stopAt(index) {
    this.stop();
    const before = this.#index;
    this.#index = Math.max(0, Math.min(this.#positions.length - 1, index));
    if (this.#index === before + 1 && this.position.last) soundMove(this.position.last);
    this.#bar.show(this.#index, this.#positions.length - 1);
    this.#onChange();
  }
}
