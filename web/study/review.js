// Gathering the engine's view of a study's positions, one short request at a time.
import { codeOf } from '../shared/api.js';

const LEAST_MISTAKE = 1; // point, as TG_MIN_LOSS is for `tengen review`

export class Review {
  /** Whether it goes through the main line, besides looking at the node on show. */
  isRunning = false;
  /** @type {Map<number, Analysis>} */
  #known = new Map();
  /** The positions that the server will not analyse, with the reason. @type {Map<number, unknown>} */
  #refused = new Map();
  #isBusy = false;
  #study;
  #signal;

  /** @param {import('./study.js').Study} study @param {AbortSignal} signal */
  constructor(study, signal) {
    this.#study = study;
    this.#signal = signal;
  }

  /** @param {number} node */
  of(node) {
    return node < 0 ? undefined : this.#known.get(this.#study.tree.positionOf(node));
  }

  /** @param {number} node */
  refusalAt(node) {
    return this.#refused.get(this.#study.tree.positionOf(node));
  }

  /** @param {number} node */
  isOpen = (node) => node >= 0 && !this.of(node) && !this.refusalAt(node);

  /** The points that a move cost its player, once that is known. @param {number} node */
  lossAt(node) {
    const { move, parent } = this.#study.tree.nodes[node];
    const [before, after] = [this.of(parent), this.of(node)];
    if (!move || !before || !after) return undefined;
    const loss = (before.lead - after.lead) * (move.colour === 'B' ? 1 : -1);
    return before.best[0]?.point === move.point || loss < LEAST_MISTAKE ? 0 : loss;
  }

  /** The worst first. @param {number[]} line */
  mistakesOn(line) {
    return line
      .map((node) => ({ node, loss: this.lossAt(node) ?? 0 }))
      .filter(({ loss }) => loss)
      .sort((a, b) => b.loss - a.loss);
  }

  #next() {
    const { node, here, tree } = this.#study;
    const wanted = [node, here.parent, ...(this.isRunning ? tree.lineThrough(0) : [])];
    return wanted.find(this.isOpen);
  }

  /** @param {number} node */
  async #analyse(node) {
    const study = this.#study;
    const position = study.tree.positionOf(node);
    try {
      this.#known.set(position, await study.queryNode('analyse', node));
    } catch (error) {
      const code = codeOf(error);
      if (code === 'invalid') this.#refused.set(position, error);
      else if (code !== 'stale') throw error;
    }
  }

  /** Goes on until nothing that is wanted is missing. A failure stops it until it is next called. */
  async work() {
    if (this.#isBusy || this.#next() === undefined) return;
    this.#isBusy = true;
    try {
      for (;;) {
        await this.#study.whenSent;
        const node = this.#next();
        if (node === undefined || this.#signal.aborted) break;
        await this.#analyse(node);
        this.#study.onChange();
      }
    } catch (error) {
      this.#study.error = error;
    }
    this.isRunning = false;
    this.#study.onChange();
    this.#isBusy = false;
  }
}
