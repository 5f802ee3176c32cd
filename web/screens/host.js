// For whoever runs the server: its games, studies and sets, who made them, and reissuing seats.
import { PAGE_OF_GAMES, gameRow, rowKeyOf, sgfButton } from '../game/game-list.js';
import { api } from '../shared/api.js';
import { autoRefresh } from '../shared/auto-refresh.js';
import { choose, isConfirmed, showDialog, workButton } from '../shared/dialog.js';
import { button, div, download, fold, html, setText, titledPage } from '../shared/dom.js';
import { KeyedList } from '../shared/keyed-list.js';
import { listRow } from '../shared/list-row.js';
import { Selection } from '../shared/selection.js';
import { shareBox } from '../shared/share.js';
import { load, store } from '../shared/storage.js';
import { colourName, playerOf, plural } from '../shared/wording.js';

/** @typedef {{kind: 'study' | 'set', id: string, title: string | null, size: number, maker: number | null}} Kept */
/** @typedef {{maker: number, host: boolean, games: number, others: number, size: number}} Maker */
/** @typedef {{games: Game[], total: number, next: number | null}} PageOfGames */

const MOST_DELETED = 1000; // in one request

/** @param {string} path @param {object} [body] */
const apiAsHost = (path, body) => api(path, { body, token: load('host', '') });

/** @param {number | null} before @param {string} sgf @returns {Promise<PageOfGames>} */
const pageOfGames = (before, sgf) =>
  apiAsHost(`host/games?sgf=${sgf}${before ? `&before=${before}` : ''}`);

async function downloadAll() {
  const records = [];
  let before = null;
  do {
    const page = await pageOfGames(before, 'yes');
    records.push(...page.games.flatMap(({ sgf }) => sgf ?? []));
    before = page.next;
  } while (before);
  download(new File(records.reverse(), 'tengen-games.sgf', { type: 'application/x-go-sgf' }));
}

/** @param {Game} game */
async function reissue(game) {
  const colours = /** @type {Colour[]} */ (['B', 'W']).filter(
    (colour) => !playerOf(game, colour).computer,
  );
  const text = 'Whoever holds it now loses it, and you get a new invitation to hand over.';
  const seats = colours.map((colour) => `${colourName(colour)}’s seat`);
  const colour = colours[await choose('Reissue a seat?', text, ...seats)];
  if (!colour) return;
  const { invitation } = await apiAsHost(`games/${game.id}/reissue`, { colour });
  showDialog(
    `${colourName(colour)}’s new invitation`,
    shareBox('Invitation link', `/join/${game.id}/${invitation}`),
  );
}

/** @param {number} size */
const sizeText = (size) =>
  size < 1e6 ? `${Math.ceil(size / 1e3)} KB` : `${Math.round(size / 1e6)} MB`;

/** The server keeps a number for an address, and not the address. @param {number | null} [maker] */
const makerNote = (maker) =>
  typeof maker === 'number' && html('small', { class: 'maker' }, `From address #${maker}`);

class HostScreen {
  #total = html('h2');
  #games = new KeyedList(html('ul', { class: 'games' }));
  #kept = new KeyedList(html('ul', { class: 'games kept' }));
  #makers = new KeyedList(html('ul', { class: 'games kept' }));
  /** @type {Selection<string>} */
  #chosenGames = new Selection('Delete', (ids) => this.#delete(ids, plural(ids.length, 'game')));
  /** @type {Selection<string>} */
  #chosenKept = new Selection('Delete', (ids) => this.#delete(ids, `these ${ids.length}`));
  #wanted = PAGE_OF_GAMES;
  #refreshes = 0;
  #more = workButton('Show older games', () => ((this.#wanted += PAGE_OF_GAMES), this.refresh()));

  /** @param {string[]} ids @param {string} what */
  async #delete(ids, what) {
    if (!(await isConfirmed(`Delete ${what}?`, 'That cannot be undone.', 'Delete'))) return;
    while (ids.length)
      await apiAsHost('host/delete', { ids: ids.splice(0, MOST_DELETED).join(',') });
    await this.refresh();
  }

  /** @param {Maker} who */
  async #deleteFrom({ maker, games, others }) {
    const text =
      `It has made ${plural(games, 'game')}, and ${others} studies, sets and collections. A whole class ` +
      'or club may share one address. Deleting cannot be undone.';
    const title = `Delete what address #${maker} has made?`;
    const answer = await choose(title, text, 'Games with no move', 'Everything');
    if (answer < 0) return;
    await apiAsHost('host/delete', { maker, unplayed: answer === 0 });
    await this.refresh();
  }

  /** @param {Game} game */
  #gameRow(game) {
    const remove = workButton('Delete', () => this.#delete([game.id], 'this game'));
    const reissueButton = workButton('Reissue a seat', () => reissue(game));
    const row =
      game.phase === 'gone'
        ? html('li', { class: 'card' }, 'A game that cannot be read from the database.', remove)
        : gameRow(game, sgfButton(game), reissueButton, remove);
    row.prepend(this.#chosenGames.box(game.id, 'this game'));
    row.querySelector('.about')?.append(makerNote(game.maker) || '');
    return row;
  }

  /** @param {Kept} kept */
  #keptRow({ kind, id, title, size, maker }) {
    const name = `${kind === 'set' ? 'A set' : 'A study'}${title ? `: ${title}` : ''} · ${sizeText(size)}`;
    const tools = [workButton('Delete', () => this.#delete([id], `this ${kind}`))];
    const row = listRow({ href: `#/${kind}/${id}`, about: [name, makerNote(maker)], tools });
    row.prepend(this.#chosenKept.box(id, name));
    return row;
  }

  /** @param {Maker} who */
  #makerRow(who) {
    const { maker, host, games, others, size } = who;
    const made = `${plural(games, 'game')} · studies, sets and collections: ${others} · ${sizeText(size)}`;
    const about = [
      html('strong', {}, host ? 'The host' : `Address #${maker}`),
      html('small', {}, made),
    ];
    return listRow({ about, tools: [workButton('Delete…', () => this.#deleteFrom(who))] });
  }

  async refresh() {
    const number = ++this.#refreshes;
    /** @type {[PageOfGames, {kept: Kept[]}, {makers: Maker[]}]} */
    const [first, { kept }, { makers }] = await Promise.all([
      pageOfGames(null, 'no'),
      apiAsHost('host/kept'),
      apiAsHost('host/makers'),
    ]);
    const games = [...first.games];
    let page = first;
    while (page.next && games.length < this.#wanted)
      games.push(...(page = await pageOfGames(page.next, 'no')).games);
    if (number !== this.#refreshes) return; // a later refresh has begun
    setText(this.#total, plural(page.total, 'game'));
    this.#more.hidden = games.length >= page.total;
    this.#games.show(games, rowKeyOf, (game) => this.#gameRow(game));
    this.#kept.show(kept, JSON.stringify, (each) => this.#keptRow(each));
    this.#makers.show(makers, JSON.stringify, (each) => this.#makerRow(each));
    this.#chosenGames.keep(games.map(({ id }) => id));
    this.#chosenKept.keep(kept.map(({ id }) => id));
  }

  /** @param {AbortSignal} signal */
  layOut(signal) {
    const share = () => showDialog('The address of this server', shareBox('Address', '/'));
    const tools = [
      button('Show the address', share),
      workButton('Download all games', downloadAll),
    ];
    return titledPage(
      'Host',
      'narrow',
      div('buttons', ...tools),
      autoRefresh(() => this.refresh(), signal),
      html(
        'div',
        {},
        fold('Addresses that have made the most', this.#makers.element),
        fold('Studies and sets, the largest first', this.#chosenKept.element, this.#kept.element),
      ),
      this.#total,
      this.#chosenGames.element,
      this.#games.element,
      this.#more,
    );
  }
}

/** @type {ScreenMaker} */
export async function hostScreen([key], signal) {
  if (key) {
    await api('host/makers', { token: encodeURIComponent(key) });
    store('host', key);
    location.replace('#/host'); // so that the key is not left on show
    return { title: 'Host', content: html('div') };
  }
  const screen = new HostScreen();
  await screen.refresh();
  return screen.layOut(signal);
}
