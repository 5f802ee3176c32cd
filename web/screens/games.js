// The games in which this browser has a seat.
import { PAGE_OF_GAMES, gameRow, gamesOf, rowKeyOf, sgfButton } from '../game/game-list.js';
import { api, codeOf } from '../shared/api.js';
import { autoRefresh } from '../shared/auto-refresh.js';
import { choose, showingErrors } from '../shared/dialog.js';
import { button, html, setChildren } from '../shared/dom.js';
import { KeyedList } from '../shared/keyed-list.js';
import { allSeats, seatIn, storeSeat } from '../shared/storage.js';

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
    await api(`games/${id}/delete`, { body: {}, token }).catch((error) => {
      // It is gone already, or the seat is someone else's now.
      if (!/^(no-game|not-host)$/.test(codeOf(error))) throw error;
    });
  storeSeat(id, token, you, { isHidden: true });
  return true;
}

/** @type {ScreenMaker} */
export async function gamesScreen(_, signal) {
  const list = new KeyedList(html('ul', { class: 'games' }));
  const intro = html('p', { class: 'intro' });
  const more = button(
    'Show older games',
    showingErrors(() => ((wanted += PAGE_OF_GAMES), refresh())),
  );
  let wanted = PAGE_OF_GAMES;
  /** @param {Game} game */
  const row = (game) =>
    gameRow(
      game,
      sgfButton(game),
      button(
        'Delete',
        showingErrors(async () => (await remove(game)) && refresh()),
      ),
    );
  async function refresh() {
    const unlisted = allSeats();
    const games = [];
    while (unlisted.length && games.length < wanted)
      games.push(...(await gamesOf(unlisted.splice(0, PAGE_OF_GAMES))));
    list.show(
      games.filter(({ id }) => !seatIn(id)?.isHidden),
      rowKeyOf,
      row,
    );
    more.hidden = !unlisted.length;
    if (games.length)
      setChildren(
        intro,
        'This browser remembers your seats. Open a game to play on, or to step through it.',
      );
    else if (!intro.querySelector('a'))
      setChildren(
        intro,
        'You have no game in this browser. ',
        html('a', { href: '#/' }, 'Start one'),
        '.',
      );
  }
  await refresh();
  const parts = [
    html('h1', {}, 'My games'),
    intro,
    autoRefresh(refresh, signal),
    list.element,
    more,
  ];
  return { title: 'My games', content: html('div', { class: 'page narrow stack' }, ...parts) };
}
