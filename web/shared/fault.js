// Saying what went wrong, and no longer once it is over.
import { isSilence } from './api.js';
import { whenBack } from './connection.js';
import { html, write } from './dom.js';
import { sentence } from './words.js';

/** If an error is a lost connection, acts when that is back. @param {unknown} error @param {() => void} act */
export function afterOutage(error, act) {
  if (isSilence(error)) whenBack().then(act);
}

export class FaultLine {
  element = html('p', { class: 'fault', role: 'alert' });
  /** @type {unknown} */
  #error = '';

  /** @param {unknown} error "" for none */
  show = (error) => {
    this.#error = error;
    write(this.element, error ? sentence(error) : '');
    afterOutage(error, () => this.#error === error && this.show(''));
  };
}
