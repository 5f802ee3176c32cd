// Keeping a list up to date by asking again, and saying so when that fails.
import { html, write } from './dom.js';
import { pause } from './pause.js';
import { sentence } from './words.js';

const INTERVAL = 3000;

/** Returns the line that tells of a failure.
 * @param {() => Promise<unknown>} refresh @param {AbortSignal} signal */
export function keepFresh(refresh, signal) {
  const line = html('p', { class: 'fault', role: 'alert' });
  async function repeat() {
    for (let since = new Date(); await pause(INTERVAL), !signal.aborted;) {
      if (document.hidden) continue;
      try {
        await refresh();
        since = new Date();
        write(line, '');
      } catch (error) {
        const time = since.toLocaleTimeString(undefined, { timeStyle: 'short' });
        write(line, `This is out of date: it is as it stood at ${time}. ${sentence(error)}`);
      }
    }
  }
  repeat();
  return line;
}

/** A list whose rows are made again only when they change, so that the focus stays where it is. */
export class KeptRows {
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @template T @param {T[]} items
   * @param {(item: T) => string} lookOf differs whenever the row should
   * @param {(item: T) => HTMLElement} make */
  show(items, lookOf, make) {
    const old = this.#rows;
    this.#rows = new Map(items.map((item) => [lookOf(item), old.get(lookOf(item)) ?? make(item)]));
    for (const [look, row] of old) if (!this.#rows.has(look)) row.remove();
    let next = this.element.firstElementChild;
    for (const row of this.#rows.values())
      if (row === next) next = row.nextElementSibling;
      else this.element.insertBefore(row, next);
  }
}
