// The Explore tab, whose code is loaded when it is first opened.
import { div, paragraph, setChildren } from '../shared/dom.js';

/** @implements {Pane} */
export class ExploreTab {
  title = 'Explore';
  element = div('');
  /** @type {Pane | undefined} */
  #pane;
  #hasBegun = false;
  #parts;

  /** @param {[Study, Board, import('./area.js').Area, AbortSignal]} parts */
  constructor(...parts) {
    this.#parts = parts;
  }

  async #load() {
    const [study] = this.#parts;
    const say = (/** @type {string} */ text) => setChildren(this.element, paragraph(text));
    this.#hasBegun = true;
    if (study.layout.shape !== 'grid')
      return say('Only positions on a plain grid can be looked up in a collection.');
    const module = await import('../explore/explore-pane.js').catch(() => null);
    if (!module) return say('This tab could not be loaded. Reload the page.');
    this.#pane = new module.ExplorePane(...this.#parts);
    setChildren(this.element, this.#pane.element);
    study.onChange();
  }

  /** @type {Pane['draw']} */
  draw(scene) {
    if (!this.#hasBegun) this.#load();
    return this.#pane?.draw(scene) ?? [scene, this.#parts[0].pickMode];
  }

  /** @param {string} point */
  pick(point) {
    if (this.#pane) this.#pane.pick(point);
    else this.#parts[0].play(point);
  }

  close() {
    this.#pane?.close?.();
  }
}
