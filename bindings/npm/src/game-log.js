// A game as plain data: how it began, and the calls that have changed it. Making those calls again
// gives the same game, in either module.
import { referee } from './libraries.js';

/** @import { Library, Source } from './library.js' */

/** A call that added so many steps to the game's history.
 * @typedef {{name: string, fields?: object, steps: number}} Entry */

/** @type {Entry} */
const UNDO = { name: 'undo_step', steps: -1 };

/** It is a Source. */
export class GameLog {
  kind = /** @type {const} */ ('game');
  #begin;
  /** @type {Entry[]} */
  #entries = [];
  /** The steps that have been taken back since the last entry, and can be taken again. */
  #undone = 0;

  /** @param {Source['make']} begin */
  constructor(begin) {
    this.#begin = begin;
  }

  /** @param {Library} library */
  make(library) {
    const made = this.#begin(library);
    const subject = made[0];
    for (const { name, fields } of this.#entries) library.call(name, fields, { subject });
    for (let i = 0; i < this.#undone; i++) library.call(UNDO.name, {}, { subject });
    return made;
  }

  copy() {
    const copy = new GameLog(this.#begin);
    copy.#entries = [...this.#entries];
    copy.#undone = this.#undone;
    return copy;
  }

  /** A call that changes nothing. @param {string} name @param {object} [fields] */
  ask(name, fields) {
    return referee().call(name, fields, { subject: this });
  }

  /** A call that may add steps. @param {string} name @param {object} fields which are kept */
  change(name, fields) {
    const { steps, ruling } = this.#mutate(name, fields);
    if (!steps) return ruling;
    // What was taken back is now gone for good, so trying many moves does not lengthen the log.
    for (; this.#undone && this.#entries.at(-1)?.steps === 1; this.#undone--) this.#entries.pop();
    for (; this.#undone; this.#undone--) this.#entries.push(UNDO);
    this.#entries.push({ name, fields, steps });
    return ruling;
  }

  /** @returns {boolean} */
  undo() {
    const isDone = this.#mutate(UNDO.name);
    if (isDone) this.#undone++;
    return isDone;
  }

  /** @returns {boolean} */
  redo() {
    const isDone = this.#undone > 0 && this.#mutate('redo_step');
    if (isDone) this.#undone--;
    return isDone;
  }

  /** @param {string} name @param {object} [fields] */
  #mutate(name, fields) {
    try {
      return this.ask(name, fields);
    } catch (error) {
      // With no memory for its answer, a call may have changed the game all the same.
      if (Object(error).code === 'memory') referee().release(this);
      throw error;
    }
  }
}
