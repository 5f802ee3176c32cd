// The first screen: one click starts a game.
import { Picture } from '../board/picture.js';
import { PAGE_OF_GAMES, gameRow, gamesOf } from '../game/listing.js';
import { TermsForm } from '../game/terms-form.js';
import { aboutServer, ask, namedLayout } from '../shared/api.js';
import { button, html, put } from '../shared/dom.js';
import { FaultLine } from '../shared/fault.js';
import { allSeats, keepSeat, recall } from '../shared/memory.js';

const ORNAMENT =
  '......... ....OX... ..O.OX.X. ....OOX.. ..O.XX... .OXX..X.. .OOX.XO.. ..OXX.... .........';

async function unfinishedGames() {
  const games = await gamesOf(allSeats().slice(0, PAGE_OF_GAMES));
  const rows = games
    .filter(({ phase }) => phase !== 'over')
    .slice(0, 3)
    .map((game) => gameRow(game));
  return (
    rows.length > 0 &&
    html(
      'section',
      { class: 'unfinished' },
      html('h2', {}, 'Carry on'),
      html('ul', { class: 'games' }, ...rows),
    )
  );
}

/** @type {ScreenMaker} */
export async function homeScreen() {
  const [server, unfinished] = await Promise.all([aboutServer(), unfinishedGames()]);
  const preview = html('div', { class: 'preview' });
  const fault = new FaultLine();
  const form = new TermsForm(server, () => (fault.show(''), showBoard()));
  let shown = '';
  async function showBoard() {
    const board = form.board ?? '9';
    const layout = await namedLayout(board).catch(() => null); // a size half typed
    if (!layout || board === shown || board !== (form.board ?? '9')) return;
    const picture = new Picture(layout, false);
    picture.show({ stones: board === '9' ? ORNAMENT.replaceAll(' ', '') : '' });
    put(preview, picture.element);
    shown = board;
  }

  let isStarting = false;
  /** @param {Terms['opponent']} opponent */
  async function start(opponent) {
    if (isStarting) return;
    isStarting = true;
    try {
      const { id, token, you } = await ask('games', {
        body: await form.request(opponent),
        token: recall('host', ''), // the host is not held to the share of an address
        once: true,
      });
      keepSeat(id, token, you);
      location.assign(`#/game/${id}`);
    } catch (error) {
      fault.show(error);
      isStarting = false;
    }
  }

  await showBoard();
  const starts = html(
    'div',
    { class: 'buttons starts' },
    button('Play the computer', () => start('computer'), 'primary'),
    button('Invite a friend', () => start('friend')),
    button('Two at this screen', () => start('local')),
  );
  const invitation = html(
    'p',
    { class: 'lead' },
    'Never played? ',
    html('a', { href: '#/learn' }, 'Learn in a few short lessons'),
    '.',
  );
  const choices = html(
    'div',
    { class: 'stack' },
    html('h1', {}, 'Play Go'),
    invitation,
    starts,
    fault.element,
    form.element,
  );
  return {
    title: 'Play Go',
    content: html('div', { class: 'home page' }, preview, choices, unfinished),
  };
}
