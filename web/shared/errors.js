// Showing an error, and clearing one about a lost connection when that is back.
import { isUnreachable } from './api.js';
import { whenReachable } from './connection.js';
import { html, setText } from './dom.js';
import { sentence } from './wording.js';

/** If an error is a lost connection, acts when that is back. @param {unknown} error @param {() => void} act */
export function afterReconnect(error, act) {
  if (isUnreachable(error)) whenReachable().then(act);
}

export class ErrorLine {
  element = html('p', { class: 'error', role: 'alert' });
  /** @type {unknown} */
  #error = '';

  /** @param {unknown} error "" for none */
  show = (error) => {
    this.#error = error;
    setText(this.element, error ? sentence(error) : '');
    afterReconnect(error, () => this.#error === error && this.show(''));
  };
}
