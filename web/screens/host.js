// For whoever runs the server: every game, and the repair of lost seats.
import { gameRow, sgfLink } from '../game/listing.js';
import { ask } from '../shared/api.js';
import { choose, reporting, showDialog } from '../shared/dialog.js';
import { button, download, html, write } from '../shared/dom.js';
import { recall, remember } from '../shared/memory.js';
import { shareBox } from '../shared/share.js';
import { colourName, counted, playerOf } from '../shared/words.js';

/** @typedef {{games: Game[], total: number, next: number | null}} PageOfGames */

/** @param {string} path @param {object} [body] */
const askAsHost = (path, body) => ask(path, { body, token: recall('host', '') });

/** @param {number | null} before @param {string} sgf @returns {Promise<PageOfGames>} */
const pageOfGames = (before, sgf) =>
  askAsHost(`host/games?sgf=${sgf}${before ? `&before=${before}` : ''}`);

async function downloadAll() {
  const records = [];
  let before = null;
  do {
    const page = await pageOfGames(before, 'yes');
    records.push(...page.games.flatMap(({ sgf }) => sgf ?? []));
    before = page.next;
  } while (before);
  download('tengen-games.sgf', records.reverse());
}

/** @param {Game} game */
async function reissue(game) {
  const colours = /** @type {Colour[]} */ (['B', 'W']).filter(
    (colour) => !playerOf(game, colour).computer,
  );
  const text = 'Whoever holds it now loses it, and you get a new invitation to hand over.';
  const colour =
    colours[
      await choose('Reissue a seat?', text, ...colours.map((c) => `${colourName(c)}’s seat`))
    ];
  if (!colour) return;
  const { invitation } = await askAsHost(`games/${game.id}/reissue`, { colour });
  showDialog(
    `${colourName(colour)}’s new invitation`,
    shareBox('Invitation link', `/join/${game.id}/${invitation}`),
  );
}

/** @param {Game} game @param {HTMLElement} row */
async function remove(game, row) {
  if ((await choose('Delete this game?', 'It cannot be brought back.', 'Delete')) < 0) return;
  await askAsHost(`games/${game.id}/delete`, {});
  row.remove();
}

/** @param {Game} game */
function hostRow(game) {
  if (game.phase === 'gone')
    return html('li', { class: 'card' }, 'A game that cannot be read from the database.');
  const row = gameRow(
    game,
    sgfLink(game),
    button(
      'Reissue a seat',
      reporting(() => reissue(game)),
    ),
    button(
      'Delete',
      reporting(() => remove(game, row)),
    ),
  );
  return row;
}

/** @param {{kind: 'study' | 'set', id: string, title: string | null, size: number}} kept */
function keptRow({ kind, id, title, size }) {
  async function remove() {
    if ((await choose(`Delete this ${kind}?`, 'It cannot be brought back.', 'Delete')) < 0) return;
    await askAsHost(`${kind === 'set' ? 'sets' : 'studies'}/${id}/delete`, {});
    row.remove();
  }
  const name = `${kind === 'set' ? 'A set' : 'A study'}${title ? `: ${title}` : ''} · ${Math.ceil(size / 1000)} KB`;
  const tools = html('div', { class: 'buttons side' }, button('Delete', reporting(remove)));
  const row = html('li', { class: 'card' }, html('a', { href: `#/${kind}/${id}` }, name), tools);
  return row;
}

function keptList() {
  const fold = html(
    'details',
    {},
    html('summary', {}, 'Studies and sets of problems, the largest first'),
  );
  const fill = async () => {
    const { kept } = await askAsHost('host/kept');
    fold.append(html('ul', { class: 'games kept' }, ...kept.map(keptRow)));
  };
  fold.addEventListener('toggle', reporting(fill), { once: true });
  return fold;
}

/** @type {ScreenMaker} */
export async function hostScreen([key]) {
  if (key) {
    await ask('host/games', { token: encodeURIComponent(key) });
    remember('host', key);
    location.replace('#/host'); // so that the key is not left on show
    return { title: 'Host', content: html('div') };
  }
  const list = html('ul', { class: 'games' });
  const total = html('h2');
  const more = button('Show older games', reporting(showMore));
  /** @type {number | null} */
  let next = null;
  async function showMore() {
    const before = next;
    const page = await pageOfGames(before, 'no');
    if (before !== next) return; // a second click
    list.append(...page.games.map(hostRow));
    write(total, counted(page.total, 'game'));
    next = page.next;
    more.hidden = !next;
  }
  await showMore();
  const share = () => showDialog('The address of this server', shareBox('Address', '/'));
  const tools = html(
    'div',
    { class: 'buttons' },
    button('Show the address', share),
    button('Download all games', reporting(downloadAll)),
  );
  return {
    title: 'Host',
    content: html(
      'div',
      { class: 'page narrow stack' },
      html('h1', {}, 'Host'),
      tools,
      total,
      list,
      more,
      keptList(),
    ),
  };
}
