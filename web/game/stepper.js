// Stepping back through a game. The server lists the points that each move changed.
import { api } from '../shared/api.js';
import { StepBar } from '../shared/step-bar.js';

/** @typedef {{stones: string, last: Move | null, number: number}} Past */

export class Stepper {
  /** The position on show, or null for the present. @type {Past | null} */
  past = null;
  /** How many moves are shown, or null for all. @type {number | null} */
  #wanted = null;
  /** @type {{stamp: number, steps: Promise<Step[]>} | undefined} */
  #history;
  #game;
  #events;
  #bar = new StepBar(
    (moves) => this.step(moves),
    (number) => this.go(number),
  );
  element = this.#bar.element;

  /** @param {Game} game @param {{change(): void, fail(error: unknown): void}} events */
  constructor(game, events) {
    this.#game = game;
    this.#events = events;
  }

  /** @param {Game} game @param {boolean} returns whether a new move brings the present back */
  update(game, returns) {
    const isPast = this.#wanted !== null && this.#wanted < game.moves;
    if (game.stamp !== this.#game.stamp && (returns || !isPast)) this.past = this.#wanted = null;
    this.#game = game;
    this.#bar.show(this.#wanted ?? game.moves, game.moves);
  }

  /** @param {number} moves */
  step(moves) {
    this.go((this.#wanted ?? this.#game.moves) + moves);
  }

  /** @param {number} number */
  async go(number) {
    const wanted = Math.max(0, number) < this.#game.moves ? Math.max(0, number) : null;
    this.#wanted = wanted;
    try {
      const steps = wanted === null ? [] : await this.#steps();
      if (wanted !== this.#wanted) return;
      this.past = wanted === null ? null : this.#positionAfter(steps, wanted);
      this.#events.change();
    } catch (error) {
      this.#history = undefined;
      this.past = this.#wanted = null;
      this.#events.fail(error);
    }
  }

  #steps() {
    const { id, stamp } = this.#game;
    if (this.#history?.stamp !== stamp)
      this.#history = { stamp, steps: api(`games/${id}/history`).then(({ steps }) => steps) };
    return this.#history.steps;
  }

  /** @param {Step[]} steps @param {number} number @returns {Past} */
  #positionAfter(steps, number) {
    const stones = Array(this.#game.stones.length).fill('.');
    const taken = steps.filter((step) => step.number <= number);
    for (const { changes } of taken) for (const [point, symbol] of changes) stones[point] = symbol;
    return { stones: stones.join(''), last: number ? (taken.at(-1)?.move ?? null) : null, number };
  }
}
