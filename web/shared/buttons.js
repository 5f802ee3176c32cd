// A row of buttons that is redrawn often, and must not drop the keyboard's focus when it is.
import { html, write } from './dom.js';

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => void} run
 * @property {string} [key] what stays the same when the label changes
 * @property {boolean} [off]
 * @property {string} [kind] a class
 */

const REST = 600;

export class ButtonRow {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #refuge;

  /** @param {string} kind @param {{focus(options?: FocusOptions): void}} refuge takes the focus from a button that goes */
  constructor(kind, refuge) {
    this.element = html('div', { class: `buttons ${kind}` });
    this.#refuge = refuge;
  }

  /** The second half of a double tap must not land on whichever button has come in its place. */
  #rest() {
    this.element.classList.add('resting');
    setTimeout(() => this.element.classList.remove('resting'), REST);
  }

  /** @param {(Action | false | null | undefined)[]} actions */
  show(actions) {
    const wanted = new Map(actions.filter((a) => !!a).map((a) => [a.key ?? a.label, a]));
    for (const [key, button] of this.#buttons) {
      if (wanted.has(key)) continue;
      if (button === document.activeElement) this.#refuge.focus({ preventScroll: true });
      button.remove();
      this.#buttons.delete(key);
    }
    [...wanted].forEach(([key, action], i) => {
      const button = this.#buttons.get(key) ?? html('button', { type: 'button' });
      this.#buttons.set(key, button);
      write(button, action.label);
      button.className = action.kind ?? '';
      button.setAttribute('aria-disabled', String(!!action.off));
      button.onclick = action.off ? null : () => (this.#rest(), action.run());
      const inPlace = this.element.children[i] ?? null;
      if (inPlace !== button) this.element.insertBefore(button, inPlace);
    });
  }
}
