// The edits of a study that the server does not have yet. They are in the browser's storage until it
// has, so neither a lost connection nor a reload loses one, and they are sent one at a time in order.
// Each has a request id, so the server makes it only once, however often and by whichever tab it is sent.
import { ApiError, api, codeOf, isTransient, whenWorthRetrying } from '../shared/api.js';
import { load, loadAll, loadOwned, newSecret, store } from '../shared/storage.js';

const FIRST_TIMEOUT = 15_000;

/** A node's key; or for a node that may not exist yet, the id of the edit that leads to it.
 * @typedef {number | string} NodeRef */

/**
 * @typedef {object} Edit
 * @property {string} request its id
 * @property {string} study
 * @property {number} since
 * @property {NodeRef} place
 * @property {{edit: string, point?: string, text?: string, was?: string} & Record<string, unknown>} body
 * @property {number} stamp that the study will have after it, if nobody else makes one
 * @property {boolean} [leadsOn] whether it leads to another node, as a move does
 * @property {boolean} [isSent] whether it was sent at least once, so it may have been made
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
  for (const { study } of loadAll('edit')) outboxOf(study).send();
}

/** Replaces NULs and lone surrogates, which JSON can hold and a record cannot. @param {string} text */
const storable = (text) =>
  new TextDecoder().decode(new TextEncoder().encode(text)).replaceAll('\0', '\ufffd');

class Outbox {
  /** Why the next edit has not got through yet, or "". @type {unknown} */
  retryReason = '';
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
    return (this.#cached ??= loadAll(`edit.${this.#study}`).reverse());
  }

  get waiting() {
    return this.edits.filter(({ refusal }) => !refusal);
  }

  /** Resolves when nothing is being sent. */
  get whenSent() {
    return this.#sending ?? Promise.resolve();
  }

  /** @param {Edit} edit */
  #store(edit) {
    store(`edit.${this.#study}.${edit.request}`, edit);
    this.#cached = null;
  }

  /** Takes an edit that was made in a copy of this study. @param {Edit} edit */
  adopt = (edit) => this.#store({ ...edit, study: this.#study });

  /** @param {Edit} edit */
  forget({ request }) {
    store(`edit.${this.#study}.${request}`, null);
    this.#cached = null;
  }

  /** The stamp once all that waits has been made. @param {number} present */
  stampAfter = (present) => this.waiting.at(-1)?.stamp ?? present;

  /** Returns the edit's id.
   * @param {NodeRef} place @param {Edit['body']} body @param {number} stamp the present one
   * @param {boolean} [leadsOn] */
  add(place, body, stamp, leadsOn) {
    const since = Math.max(Date.now(), (this.edits.at(-1)?.since ?? 0) + 1);
    const request = newSecret();
    this.#store({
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

  /** @param {NodeRef} place */
  commentsAt = (place) => this.edits.filter((e) => e.place === place && e.body.edit === 'comment');

  /** More typing updates the latest edit, unless that may be on the server already.
   * @param {NodeRef} place @param {string} typed @param {string} was @param {number} stamp */
  writeComment(place, typed, was, stamp) {
    const [draft, text] = [this.commentsAt(place).at(-1), storable(typed)];
    if (!draft || (!draft.refusal && (draft.isSent || draft !== this.edits.at(-1))))
      return void this.add(place, { edit: 'comment', text, was: storable(was) }, stamp);
    // Under a new id, since another tab may be sending the old one just now.
    this.#store({ ...draft, request: newSecret(), body: { ...draft.body, text } });
    this.forget(draft);
  }

  send() {
    this.#sending ??= this.#sendAll().then(() => {
      this.#sending = null;
      this.retryReason = '';
      if (this.waiting.length) this.send();
      this.listener?.();
    });
  }

  async #sendAll() {
    for (let timeout = FIRST_TIMEOUT; this.waiting.length;) {
      const [edit] = this.waiting;
      const outcome = await this.#post(edit, timeout).catch((error) => error);
      this.retryReason =
        isTransient(outcome) || /^(full|storage)$/.test(codeOf(outcome)) ? outcome : '';
      timeout = this.retryReason ? Math.min(2 * timeout, 8 * FIRST_TIMEOUT) : FIRST_TIMEOUT;
      if (this.retryReason) {
        this.listener?.();
        await whenWorthRetrying(outcome);
      } else {
        if (outcome instanceof Error) this.#takeRefusal(edit, outcome);
        else this.#takeAnswer(edit, outcome.key);
        this.listener?.(edit, outcome);
      }
    }
  }

  /** @param {Edit} edit @param {number} timeout */
  async #post(edit, timeout) {
    const { request, place, body } = edit;
    if (typeof place === 'string')
      throw new ApiError({ code: 'no-node', error: 'the move before it was not made' });
    this.#store({ ...edit, isSent: true });
    const { token } = loadOwned('study', this.#study) ?? {};
    const options = { body: { ...body, key: place, request }, token, timeout, once: true };
    return api(`studies/${this.#study}/edit`, options);
  }

  /** @param {Edit} edit @param {number} key */
  #takeAnswer(edit, key) {
    for (const later of this.edits)
      if (later.place === edit.request) this.#store({ ...later, place: key });
    this.forget(edit);
  }

  /** A refused comment is never thrown away. Its latest draft is kept, which includes the earlier ones.
   * @param {Edit} edit @param {Error} error */
  #takeRefusal(edit, error) {
    const drafts = edit.body.edit === 'comment' ? this.commentsAt(edit.place) : [];
    const latest = drafts.pop();
    if (latest) this.#store({ ...latest, refusal: { code: codeOf(error), error: error.message } });
    else if (!this.listener && typeof edit.place === 'number')
      store(`refusal.${this.#study}`, error.message);
    for (const done of latest ? drafts : [edit]) this.forget(done);
  }

  /** Why an edit was refused while the study was not open, or "". It is given once. */
  takeStoredRefusal() {
    const why = load(`refusal.${this.#study}`, '');
    store(`refusal.${this.#study}`, null);
    return why;
  }
}
