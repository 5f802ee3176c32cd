// The games in which this browser has a seat.
import { PAGE_OF_GAMES, gameRow, gamesOf, sgfLink } from '../game/listing.js';
import { button, html, write } from '../shared/dom.js';
import { allSeats } from '../shared/memory.js';
import { sentence } from '../shared/words.js';

/** @type {ScreenMaker} */
export async function gamesScreen() {
  const unlisted = allSeats();
  const list = html('ul', { class: 'games' });
  const fault = html('p', { class: 'fault', role: 'alert' });
  const more = button('Show older games', () => showMore().catch((e) => write(fault, sentence(e))));
  async function showMore() {
    more.hidden = true;
    try {
      for (
        const before = list.children.length;
        unlisted.length && list.children.length === before;
      ) {
        const games = await gamesOf(unlisted.slice(0, PAGE_OF_GAMES));
        unlisted.splice(0, PAGE_OF_GAMES);
        list.append(...games.map((game) => gameRow(game, sgfLink(game))));
      }
    } finally {
      more.hidden = !unlisted.length;
    }
  }
  await showMore();
  const lead = list.children.length
    ? html(
        'p',
        { class: 'lead' },
        'This browser remembers your seats. Open a game to play on, or to step through it.',
      )
    : html(
        'p',
        { class: 'lead' },
        'You have played no game in this browser yet. ',
        html('a', { href: '#/' }, 'Start one'),
        '.',
      );
  return {
    title: 'My games',
    content: html(
      'div',
      { class: 'page narrow stack' },
      html('h1', {}, 'My games'),
      lead,
      list,
      fault,
      more,
    ),
  };
}
