// <tengen-board>: its attributes, and the loading of what they name. docs/npm.md is its manual.
import styles from 'bundle:style';

import { sharedShapes } from '../../../web/board/shapes.js';
import { div, html, setChildren } from '../../../web/shared/dom.js';
import { sentence } from '../../../web/shared/wording.js';
import { ProblemView } from './problem-view.js';
import { RecordView } from './record-view.js';
import { reader, solver } from './threads.js';

const GOAL = /^(?:(?:live|kill) \S+|race \S+ \S+)?$/;

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** So that a server can import this module while it renders a page. */
const Base = globalThis.HTMLElement ?? /** @type {never} */ (Object);

/** @param {string} address @param {AbortSignal} signal */
async function fetchFile(address, signal) {
  const response = await fetch(address, { signal }).catch(() => {
    throw new Error(`${address} cannot be fetched; a file of another site needs CORS`);
  });
  if (!response.ok) throw new Error(`${address} cannot be fetched: status ${response.status}`);
  return response.arrayBuffer();
}

export class TengenBoard extends Base {
  static observedAttributes = ['src', 'game', 'encoding', 'problem', 'move'];

  #content = div('content');
  #loading = new AbortController();
  #isCurrent = false;
  /** @type {RecordView | ProblemView | undefined} */
  #view;

  constructor() {
    super();
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(styles);
    const root = this.attachShadow({ mode: 'open' });
    // Not a <style>, which a page's security policy may forbid.
    root.adoptedStyleSheets = [sheet];
    const announcer = html('div', {
      id: 'announcer',
      class: 'visually-hidden',
      'aria-live': 'polite',
    });
    root.append(sharedShapes(), this.#content, announcer);
    new MutationObserver(() => this.hasAttribute('src') || this.#reload()).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  connectedCallback() {
    if (!this.#isCurrent) this.#reload();
  }

  /** A board that has only been moved is back by the next microtask, and goes on as it was. */
  disconnectedCallback() {
    queueMicrotask(() => this.isConnected || this.#view || this.#reload());
  }

  /** @param {string} name @param {string | null} before @param {string | null} value */
  attributeChangedCallback(name, before, value) {
    if (before === value) return;
    if (name !== 'move' || !(this.#view instanceof RecordView)) return this.#reload();
    try {
      this.#view.showMove(this.#move);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Changes that are made together cause one load. */
  #reload() {
    this.#loading.abort();
    const { signal } = (this.#loading = new AbortController());
    this.#view = undefined;
    this.#isCurrent = this.isConnected;
    if (!this.#isCurrent) return;
    setChildren(this.#content, html('p', { class: 'muted waiting' }, 'Loading…'));
    queueMicrotask(() => {
      if (!signal.aborted) this.#load(signal).catch((error) => signal.aborted || this.#fail(error));
    });
  }

  /** @param {string} name @param {number} least */
  #number(name, least) {
    const text = this.getAttribute(name) ?? `${least}`;
    if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
    throw new Error(`the attribute ${name} must be a whole number, ${least} or more`);
  }

  get #move() {
    return this.getAttribute('move') === 'last' ? Infinity : this.#number('move', 0);
  }

  /** @param {AbortSignal} signal */
  async #load(signal) {
    const [address, goal, encoding] = ['src', 'problem', 'encoding'].map((name) =>
      this.getAttribute(name),
    );
    const game = this.#number('game', 1);
    const file = address ? await fetchFile(address, signal) : (this.textContent ?? '').trim();
    if (file === '') throw new Error('this board has no record: give it a src, or SGF as its text');
    if (!GOAL.test(goal ?? ''))
      throw new Error(
        'the attribute problem must be empty, or like "kill B1", "live B1" or "race C1 F1"',
      );
    const request = { file, game, encoding, goal };
    const found = await (goal === null
      ? reader.run('showRecord', request, signal)
      : solver.run('setProblem', request, signal));
    if (signal.aborted) return;
    const view =
      goal === null
        ? new RecordView(found, (move) => this.#tell('move', { move }), signal)
        : new ProblemView(
            found,
            (move, { mark, reason }) => this.#tell('grade', { move, mark, reason }),
            signal,
          );
    if (view instanceof RecordView) view.showMove(this.#move);
    setChildren(this.#content, (this.#view = view).element);
    this.#tell('load', null);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#view = undefined;
    const message = error instanceof Error ? error.message : `${error}`;
    setChildren(
      this.#content,
      html(
        'p',
        { class: 'error', role: 'alert' },
        sentence(`this board cannot be shown: ${message}`),
      ),
    );
    this.#tell('error', { message });
  }

  /** @param {string} type @param {object | null} detail */
  #tell(type, detail) {
    this.dispatchEvent(
      new CustomEvent(`tengen-${type}`, { detail, bubbles: true, composed: true }),
    );
  }
}

if (globalThis.customElements && !customElements.get('tengen-board'))
  customElements.define('tengen-board', TengenBoard);
