// The buttons, slider and keys for stepping through moves.
import { html, setText } from './dom.js';
import { iconButton } from './icons.js';

/** @type {Record<string, number | undefined>} */
const STEP_KEYS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};

/** Whether a key press is for the page, and not for a control that has the focus. @param {KeyboardEvent} event */
export const isPageKey = ({ defaultPrevented, altKey, metaKey, ctrlKey, target }) =>
  !(defaultPrevented || altKey || metaKey || ctrlKey) &&
  !(target instanceof Element && target.closest('input, textarea, select, dialog'));

/** @param {(moves: number) => void} step @param {AbortSignal} signal
 * @param {GlobalEventHandlers} [within] */
export function onStepKeys(step, signal, within = window) {
  const press = (/** @type {KeyboardEvent} */ event) => {
    const moves = STEP_KEYS[event.key];
    if (!moves || !isPageKey(event)) return;
    event.preventDefault();
    step(moves);
  };
  within.addEventListener('keydown', press, { signal });
}

export class StepBar {
  #counter = html('span', { class: 'counter' });
  #slider = html('input', { type: 'range', min: 0, 'aria-label': 'Move' });

  /** @param {(moves: number) => void} step @param {(index: number) => void} go */
  constructor(step, go) {
    this.#slider.oninput = () => go(this.#slider.valueAsNumber);
    this.element = html(
      'div',
      { class: 'stepper', role: 'group', 'aria-label': 'Step through the game' },
      iconButton('first', 'First position', () => step(-Infinity)),
      iconButton('back', 'One move back', () => step(-1)),
      this.#slider,
      this.#counter,
      iconButton('next', 'One move on', () => step(1)),
      iconButton('last', 'Latest position', () => step(Infinity)),
    );
  }

  /** @param {number} index @param {number} last @param {string} [text] */
  show(index, last, text = `${index} / ${last}`) {
    this.#slider.max = `${last}`;
    this.#slider.value = `${index}`;
    setText(this.#counter, text);
  }
}
