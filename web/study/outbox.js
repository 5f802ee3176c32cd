// The edits of a study that the server does not have yet. They are in the browser's storage until it
// has, so neither a cut line nor a reload loses one, and they are sent one at a time in their order.
// Each has a name, by which the server makes it once however often it comes, from whichever tab.
import { Refusal, ask, codeOf, isPassing, whenWorthRetrying } from '../shared/api.js';
import { everyKept, newSecret, possession, recall, remember } from '../shared/memory.js';

const FIRST_PATIENCE = 15_000;

/** A node's key; or for a node that may not exist yet, the name of the edit that leads to it.
 * @typedef {number | string} Place */

/**
 * @typedef {object} Edit
 * @property {string} request its name
 * @property {string} study
 * @property {number} since
 * @property {Place} place
 * @property {{edit: string, point?: string, text?: string, was?: string} & Record<string, unknown>} body
 * @property {number} stamp that the study will have after it, if nobody else makes one
 * @property {boolean} [leadsOn] to another node than its own
 * @property {boolean} [isSent] at least once, so it may have been made
 * @property {{code: string, error: string}} [refusal] of a comment, which waits for its writer's choice
 */

/** @type {Map<string, Outbox>} */
const outboxes = new Map();

/** @param {string} study */
export function outboxOf(study) {
  const outbox = outboxes.get(study) ?? new Outbox(study);
  outboxes.set(study, outbox);
  return outbox;
}

export function sendAllEdits() {
  for (const { study } of everyKept('edit')) outboxOf(study).send();
}

/** Without what JSON can hold and a record cannot. @param {string} text */
const storable = (text) =>
  new TextDecoder().decode(new TextEncoder().encode(text)).replaceAll('\0', '\ufffd');

class Outbox {
  /** Why the next edit has not got through yet, or "". @type {unknown} */
  trouble = '';
  /** Is told of every change, with the edit that was answered or refused, if one was.
   * @type {((edit?: Edit, outcome?: EditedStudy | Error) => void) | null} */
  listener = null;
  /** @type {Edit[] | null} */
  #cached = null;
  /** @type {Promise<void> | null} */
  #sending = null;
  #study;

  /** @param {string} study */
  constructor(study) {
    this.#study = study;
    addEventListener('storage', ({ key }) => {
      if (key && !key.includes(study)) return;
      this.#cached = null;
      this.listener?.();
    });
  }

  /** The oldest first. @returns {Edit[]} */
  get edits() {
    return (this.#cached ??= everyKept(`edit.${this.#study}`).reverse());
  }

  get waiting() {
    return this.edits.filter(({ refusal }) => !refusal);
  }

  /** Resolves when nothing is being sent. */
  get settled() {
    return this.#sending ?? Promise.resolve();
  }

  /** @param {Edit} edit */
  #keep(edit) {
    remember(`edit.${this.#study}.${edit.request}`, edit);
    this.#cached = null;
  }

  /** @param {Edit} edit */
  forget({ request }) {
    remember(`edit.${this.#study}.${request}`, null);
    this.#cached = null;
  }

  /** The stamp once all that waits has been made. @param {number} present */
  stampAfter = (present) => this.waiting.at(-1)?.stamp ?? present;

  /** Returns its name.
   * @param {Place} place @param {Edit['body']} body @param {number} stamp the present one
   * @param {boolean} [leadsOn] */
  add(place, body, stamp, leadsOn) {
    const since = Math.max(Date.now(), (this.edits.at(-1)?.since ?? 0) + 1);
    const request = newSecret();
    this.#keep({
      request,
      study: this.#study,
      since,
      place,
      body,
      leadsOn,
      stamp: this.stampAfter(stamp) + 1,
    });
    return request;
  }

  /** @param {Place} place */
  commentsAt = (place) => this.edits.filter((e) => e.place === place && e.body.edit === 'comment');

  /** Typing goes on in the latest edit, unless that may be on the server already.
   * @param {Place} place @param {string} typed @param {string} was @param {number} stamp */
  writeComment(place, typed, was, stamp) {
    const [draft, text] = [this.commentsAt(place).at(-1), storable(typed)];
    if (!draft || (!draft.refusal && (draft.isSent || draft !== this.edits.at(-1))))
      return void this.add(place, { edit: 'comment', text, was: storable(was) }, stamp);
    // Under a new name, since another tab may be sending it under the old one just now.
    this.#keep({ ...draft, request: newSecret(), body: { ...draft.body, text } });
    this.forget(draft);
  }

  send() {
    this.#sending ??= this.#sendAll().then(() => {
      this.#sending = null;
      this.trouble = '';
      if (this.waiting.length) this.send();
      this.listener?.();
    });
  }

  async #sendAll() {
    for (let patience = FIRST_PATIENCE; this.waiting.length;) {
      const [edit] = this.waiting;
      const outcome = await this.#post(edit, patience).catch((error) => error);
      this.trouble = isPassing(outcome) || /^(full|storage)$/.test(codeOf(outcome)) ? outcome : '';
      patience = this.trouble ? Math.min(2 * patience, 8 * FIRST_PATIENCE) : FIRST_PATIENCE;
      if (this.trouble) {
        this.listener?.();
        await whenWorthRetrying(outcome);
      } else {
        if (outcome instanceof Error) this.#takeRefusal(edit, outcome);
        else this.#takeAnswer(edit, outcome.key);
        this.listener?.(edit, outcome);
      }
    }
  }

  /** @param {Edit} edit @param {number} patience */
  async #post(edit, patience) {
    const { request, place, body } = edit;
    if (typeof place === 'string')
      throw new Refusal({ code: 'no-node', error: 'the move before it was not made' });
    this.#keep({ ...edit, isSent: true });
    const { token } = possession('study', this.#study) ?? {};
    const options = { body: { ...body, key: place, request }, token, patience, once: true };
    return ask(`studies/${this.#study}/edit`, options);
  }

  /** @param {Edit} edit @param {number} key */
  #takeAnswer(edit, key) {
    for (const later of this.edits)
      if (later.place === edit.request) this.#keep({ ...later, place: key });
    this.forget(edit);
  }

  /** Words are never thrown away. What was typed after these has them in it.
   * @param {Edit} edit @param {Error} error */
  #takeRefusal(edit, error) {
    const drafts = edit.body.edit === 'comment' ? this.commentsAt(edit.place) : [];
    const latest = drafts.pop();
    if (latest) this.#keep({ ...latest, refusal: { code: codeOf(error), error: error.message } });
    else if (!this.listener && typeof edit.place === 'number')
      remember(`refusal.${this.#study}`, error.message);
    for (const done of latest ? drafts : [edit]) this.forget(done);
  }

  /** Why an edit was refused while the study was not open, or "". It is told once. */
  takeUnheardRefusal() {
    const why = recall(`refusal.${this.#study}`, '');
    remember(`refusal.${this.#study}`, null);
    return why;
  }
}
