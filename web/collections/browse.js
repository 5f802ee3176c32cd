// One collection: its players, events and years, which narrow the list of its games. All that is
// chosen is in the address, as a query.
import { api } from '../shared/api.js';
import { button, div, html, intro, link, setChildren, titledPage } from '../shared/dom.js';
import { ErrorLine } from '../shared/errors.js';
import { pause } from '../shared/pause.js';
import { stoppable } from '../shared/stopping.js';
import { visitCollection } from './catalogue.js';
import { PAGE_OF_GAMES, gameList, pager } from './game-list.js';
import { figure, gamesText } from './words.js';

const PAGE_OF_GROUPS = 50;
const TYPING_PAUSE = 200;

/** By what games are grouped: the tab's title, and the filter that a group sets.
 * @type {Record<string, [title: string, filter: string]>} */
const KINDS = {
  player: ['Players', 'player_is'],
  event: ['Events', 'event_is'],
  year: ['Years', 'date'],
};

const FILTERS = Object.values(KINDS).map(([, filter]) => filter);

/** @typedef {Record<string, string | number | undefined>} Fields */

/** Leaves out what is empty. @param {Fields} fields */
const queryOf = (fields) =>
  new URLSearchParams(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, `${value}`]] : [])),
  );

class Browser {
  #list = html('ul', { class: 'rows' });
  #more = button('Show more', () => this.#loadGroups(this.#list.children.length));
  #none = html('small', { hidden: true }, 'None has that.');
  #errorLine = new ErrorLine();
  #search = html('input', {
    type: 'search',
    oninput: () => this.#change({ part: this.#search.value }, TYPING_PAUSE),
  });
  #tabs = Object.entries(KINDS).map(([by, [title]]) =>
    button(title, () => this.#change({ by, part: (this.#search.value = '') })),
  );
  groups = div(
    'stack groups',
    div('tabs', ...this.#tabs),
    div('', this.#search),
    this.#errorLine.element,
    div('group-list', this.#list, this.#none, this.#more),
  );
  /** @type {Stoppable | undefined} */
  #request;
  #id;
  #signal;

  /** @param {string} id @param {string} query @param {AbortSignal} signal */
  constructor(id, query, signal) {
    this.#id = id;
    this.#signal = signal;
    const { page, by, ...rest } = Object.fromEntries(new URLSearchParams(query));
    this.page = Math.max(0, (parseInt(page) || 1) - 1);
    /** @type {Record<string, string>} */
    this.state = { by: Object.hasOwn(KINDS, by) ? by : 'player', ...rest };
    this.#search.value = rest.part ?? '';
    this.ready = this.#loadGroups(0);
  }

  get filters() {
    return Object.fromEntries(FILTERS.map((name) => [name, this.state[name]]));
  }

  /** The page comes last, since a full stop at the end is taken for no part of an address.
   * @param {Fields} changes */
  hashWith = (changes, page = 0) =>
    `#/collections/${this.#id}/${queryOf({ ...this.state, ...changes, page: page + 1 })}`;

  /** Of the groups alone, so it is no step for Back. @param {Record<string, string>} changes */
  #change(changes, delay = 0) {
    Object.assign(this.state, changes);
    if (!this.#signal.aborted) history.replaceState(null, '', this.hashWith({}, this.page));
    this.#loadGroups(0, delay);
  }

  /** @param {{name?: string, year?: number, games: number}} group @param {string} filter */
  #groupRow({ name, year, games }, filter) {
    const value = name ?? `${year}`;
    const isChosen = this.state[filter] === value;
    const href = this.hashWith({ [filter]: isChosen ? '' : value });
    const parts = [html('bdi', {}, value), html('small', {}, figure(games))];
    return html('li', {}, html('a', { href, 'aria-current': isChosen && 'true' }, ...parts));
  }

  /** @param {number} offset */
  async #loadGroups(offset, delay = 0) {
    this.#request?.stop();
    const { signal } = (this.#request = stoppable(this.#signal));
    const { by, part } = this.state;
    const [title, filter] = KINDS[by];
    for (const tab of this.#tabs) tab.setAttribute('aria-pressed', `${tab.textContent === title}`);
    this.#search.setAttribute('aria-label', (this.#search.placeholder = `Search the ${by}s`));
    this.#more.hidden = true;
    // Without the filter of its own kind, so that another of them can be chosen.
    const query = queryOf({ ...this.filters, [filter]: '', by, part, offset });
    try {
      if (delay) await pause(delay);
      else if (!offset) setChildren(this.#list);
      const path = `collections/${this.#id}/groups?limit=${PAGE_OF_GROUPS}&${query}`;
      const { groups, listed } = await api(path, { signal });
      signal.throwIfAborted();
      const rows = listed.map((/** @type {any} */ group) => this.#groupRow(group, filter));
      setChildren(this.#list, ...(offset ? this.#list.children : []), ...rows);
      if (offset) rows[0]?.firstChild.focus();
      this.#more.hidden = offset + rows.length >= groups;
      this.#none.hidden = groups > 0;
      this.#errorLine.show('');
    } catch (error) {
      if (!signal.aborted) this.#errorLine.show(error);
    }
  }
}

/** The largest plain grid among some games. @param {CollectionGame[]} games */
const gridOf = (games) =>
  games
    .map(({ board }) => board)
    .filter((board) => /^\d+x\d+$/.test(board))
    .sort((a, b) => parseInt(b) - parseInt(a))[0] ?? '19x19';

/** @param {string} id @param {string} query @param {AbortSignal} signal @returns {Promise<Page>} */
export async function browsePage(id, query, signal) {
  const collection = await visitCollection(id, signal);
  const browser = new Browser(id, query, signal);
  const { filters, page, hashWith } = browser;
  const paging = { offset: page * PAGE_OF_GAMES, limit: PAGE_OF_GAMES };
  const path = `collections/${id}/games?${queryOf({ ...filters, ...paging })}`;
  const [{ games, listed }] = await Promise.all([api(path, { signal }), browser.ready]);
  const chips = Object.entries(filters).map(([name, value]) => {
    const onclick = () => location.assign(hashWith({ [name]: '' }));
    const attributes = { 'aria-label': `Do not narrow to ${value}`, onclick };
    return value && html('button', attributes, html('bdi', {}, value), '✕');
  });
  const board = gridOf(listed);
  return titledPage(
    collection.name,
    'browse',
    div(
      'action-bar',
      intro(link('#/collections', 'Collections'), ` · ${gamesText(collection.games)}`),
      link(`#/collections/${id}/board/${queryOf(filters)}/${board}`, 'Explore', 'button primary'),
    ),
    div(
      'columns',
      browser.groups,
      div(
        'stack',
        div('chips', html('h2', {}, gamesText(games)), ...chips),
        gameList(id, listed),
        pager(page, games, (to) => location.assign(hashWith({}, to))),
      ),
    ),
  );
}
