// The games in which this browser has a seat.
import { PAGE_OF_GAMES, gameRow, gamesOf, lookOf, sgfButton } from '../game/listing.js';
import { ask, codeOf } from '../shared/api.js';
import { choose, reporting } from '../shared/dialog.js';
import { button, html, put } from '../shared/dom.js';
import { KeptRows, keepFresh } from '../shared/fresh.js';
import { allSeats, keepSeat, seatIn } from '../shared/memory.js';

/** A game with a friend is theirs too, so it only leaves this list. Says whether it did.
 * @param {Game} game */
async function remove({ id, phase, terms }) {
  const { token = '', you = [] } = seatIn(id) ?? {};
  const isShared = terms.opponent === 'friend' && phase !== 'waiting';
  const unfinished = phase === 'over' ? '' : ' It is not finished, and any clock goes on running.';
  const text = isShared
    ? `It leaves your list, and the other player keeps it.${unfinished}`
    : 'It cannot be brought back.';
  if ((await choose('Delete this game?', text, 'Delete')) < 0) return false;
  if (!isShared)
    await ask(`games/${id}/delete`, { body: {}, token }).catch((error) => {
      // It is gone already, or the seat is someone else's now.
      if (!/^(no-game|not-host)$/.test(codeOf(error))) throw error;
    });
  keepSeat(id, token, you, { isHidden: true });
  return true;
}

/** @type {ScreenMaker} */
export async function gamesScreen(_, signal) {
  const list = new KeptRows(html('ul', { class: 'games' }));
  const lead = html('p', { class: 'lead' });
  const more = button(
    'Show older games',
    reporting(() => ((wanted += PAGE_OF_GAMES), refresh())),
  );
  let wanted = PAGE_OF_GAMES;
  /** @param {Game} game */
  const row = (game) =>
    gameRow(
      game,
      sgfButton(game),
      button(
        'Delete',
        reporting(async () => (await remove(game)) && refresh()),
      ),
    );
  async function refresh() {
    const unlisted = allSeats();
    const games = [];
    while (unlisted.length && games.length < wanted)
      games.push(...(await gamesOf(unlisted.splice(0, PAGE_OF_GAMES))));
    list.show(
      games.filter(({ id }) => !seatIn(id)?.isHidden),
      lookOf,
      row,
    );
    more.hidden = !unlisted.length;
    if (games.length)
      put(
        lead,
        'This browser remembers your seats. Open a game to play on, or to step through it.',
      );
    else if (!lead.querySelector('a'))
      put(lead, 'You have no game in this browser. ', html('a', { href: '#/' }, 'Start one'), '.');
  }
  await refresh();
  const parts = [html('h1', {}, 'My games'), lead, keepFresh(refresh, signal), list.element, more];
  return { title: 'My games', content: html('div', { class: 'page narrow stack' }, ...parts) };
}
