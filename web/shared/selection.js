// Ticking rows of a list, to act on many at once.
import { checkLabel } from './controls.js';
import { workButton } from './dialog.js';
import { div, html, setText } from './dom.js';

/** @template {string | number} Id */
export class Selection {
  /** @type {Set<Id>} */
  #chosen = new Set();
  /** @type {Map<Id, HTMLInputElement>} */
  #boxes = new Map();
  #all = html('input', { type: 'checkbox', onchange: () => this.#chooseAll(this.#all.checked) });
  #verb;
  #act;

  /** @param {string} verb @param {(ids: Id[]) => Promise<unknown>} act */
  constructor(verb, act) {
    this.#verb = verb;
    this.#act = workButton('', () => act([...this.#chosen]));
    const all = checkLabel(this.#all, 'Select all');
    this.element = div('selection', all, this.#act);
  }

  /** The box for a row. @param {Id} id @param {string} label */
  box(id, label) {
    const onchange = () => (this.#chosen[box.checked ? 'add' : 'delete'](id), this.#draw());
    const box = html('input', { type: 'checkbox', 'aria-label': `Select ${label}`, onchange });
    box.checked = this.#chosen.has(id);
    this.#boxes.set(id, box);
    return checkLabel(box);
  }

  /** Forgets whatever is no longer listed. @param {Id[]} ids */
  keep(ids) {
    const listed = new Set(ids);
    for (const id of this.#boxes.keys()) {
      if (listed.has(id)) continue;
      this.#boxes.delete(id);
      this.#chosen.delete(id);
    }
    this.#draw();
  }

  /** @param {boolean} isChosen */
  #chooseAll(isChosen) {
    this.#chosen = new Set(isChosen ? this.#boxes.keys() : []);
    for (const box of this.#boxes.values()) box.checked = isChosen;
    this.#draw();
  }

  #draw() {
    const { size } = this.#chosen;
    this.element.hidden = !this.#boxes.size;
    this.#all.checked = size > 0 && size === this.#boxes.size;
    this.#act.hidden = !size;
    setText(this.#act, `${this.#verb} ${size} selected`);
  }
}
