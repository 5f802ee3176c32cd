// A row of buttons that is redrawn often, and must not drop the keyboard's focus when it is.
import { hasFocus, html, setText } from './dom.js';

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {() => void} run
 * @property {string} [key] what stays the same when the label changes
 * @property {boolean} [disabled]
 * @property {string} [kind] a class
 */

const DOUBLE_TAP_TIME = 600;

/** For a moment, so that a tap meant for a button does not land on another that has come in its place.
 * @param {Element} row */
export function ignoreTaps(row) {
  row.classList.add('ignores-taps');
  setTimeout(() => row.classList.remove('ignores-taps'), DOUBLE_TAP_TIME);
}

export class ButtonRow {
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #focusFallback;

  /** @param {string} kind @param {{focus(options?: FocusOptions): void}} focusFallback gets the focus if a focused button is removed */
  constructor(kind, focusFallback) {
    this.element = html('div', { class: `buttons ${kind}` });
    this.#focusFallback = focusFallback;
  }

  /** @param {(Action | false | null | undefined)[]} actions */
  show(actions) {
    const wanted = new Map(actions.filter((a) => !!a).map((a) => [a.key ?? a.label, a]));
    for (const [key, button] of this.#buttons) {
      if (wanted.has(key)) continue;
      if (hasFocus(button)) this.#focusFallback.focus({ preventScroll: true });
      button.remove();
      this.#buttons.delete(key);
    }
    [...wanted].forEach(([key, action], i) => {
      const button = this.#buttons.get(key) ?? html('button', { type: 'button' });
      this.#buttons.set(key, button);
      setText(button, action.label);
      button.className = action.kind ?? '';
      button.setAttribute('aria-disabled', String(!!action.disabled));
      button.onclick = action.disabled ? null : () => (ignoreTaps(this.element), action.run());
      const inPlace = this.element.children[i] ?? null;
      if (inPlace !== button) this.element.insertBefore(button, inPlace);
    });
  }
}
