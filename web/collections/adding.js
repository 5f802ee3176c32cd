// Adding collections, one at a time. The work goes on when its screen is left.
import { api } from '../shared/api.js';
import { button, div, html, setChildren, setText } from '../shared/dom.js';
import { pause } from '../shared/pause.js';
import { stoppable } from '../shared/stopping.js';
import { newSecret, storeOwned } from '../shared/storage.js';
import { sentence } from '../shared/wording.js';
import { chooseCollection, listCollections } from './catalogue.js';
import { uploadBody } from './upload-body.js';
import { figure, gamesText } from './words.js';

const TIMEOUT = 3_600_000;
const PROGRESS_PAUSE = 500;

/** @typedef {import('./hand-over.js').Source} Source */

/** @param {Collection & {unreadable: number, problem: string | null}} added */
function addedText({ name, games, unreadable, problem }) {
  const first = problem ? ` ${unreadable > 1 ? 'The first is' : 'That is'} ${problem}` : '';
  const rest = unreadable ? ` ${figure(unreadable)} could not be read.${first}` : '';
  return `Added ${name}, with ${gamesText(games)}.${rest}`.replace(/[^.]$/, '$&.');
}

export class Adding {
  onAdded = () => {};
  #doing = html('small');
  #progress = div(
    'progress',
    html('progress', { 'aria-label': 'Adding the collection' }),
    this.#doing,
    button('Cancel', () => this.#work?.stop()),
  );
  #report = html('p', { class: 'note', role: 'status' });
  #error = html('p', { class: 'error', role: 'alert' });
  element = div('adding', this.#progress, this.#report, this.#error);
  /** @type {Stoppable | null} */
  #work = null;
  #queue = Promise.resolve();

  constructor() {
    this.#progress.hidden = true;
    addEventListener('beforeunload', (event) => this.#work && event.preventDefault());
  }

  forgetOutcome() {
    for (const line of [this.#report, this.#error]) setChildren(line);
    this.#report.className = 'note';
  }

  /** @param {Source} source */
  add = (source) => {
    this.#queue = this.#queue.then(async () => {
      const { signal, stop } = (this.#work = stoppable());
      this.forgetOutcome();
      this.#progress.hidden = false;
      try {
        await this.#send(source, signal);
      } catch (error) {
        if (signal.aborted) setText(this.#report, 'Cancelled.');
        else setText(this.#error, `No collection was added. ${sentence(error)}`);
      }
      stop();
      this.#work = null;
      this.#progress.hidden = true;
    });
  };

  /** @param {Source} source @param {AbortSignal} signal */
  async #send(source, signal) {
    /** @param {string} text */
    const say = (text) => (signal.throwIfAborted(), setText(this.#doing, text));
    say('');
    const { largest_upload } = await listCollections(signal);
    const { name, body } = await uploadBody(source, largest_upload, say);
    const request = newSecret();
    say(`Adding ${name}…`);
    this.#followProgress(request, signal);
    const path = `collections?${new URLSearchParams({ name, request })}`;
    const added = await api(path, { body, once: true, timeout: TIMEOUT, signal });
    storeOwned('collection', { ...added, title: added.name });
    chooseCollection(added.id);
    if (added.unreadable) this.#report.className = 'error';
    setText(this.#report, addedText(added));
    this.onAdded();
  }

  /** @param {string} request @param {AbortSignal} signal */
  async #followProgress(request, signal) {
    const path = `collections/progress?${new URLSearchParams({ request })}`;
    while (!signal.aborted) {
      await pause(PROGRESS_PAUSE);
      const { games } = await api(path, { once: true, signal }).catch(() => ({}));
      if (games && !signal.aborted) setText(this.#doing, `${gamesText(games)} read`);
    }
  }
}
