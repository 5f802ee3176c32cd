// The games in which this browser has a seat.
import { PAGE_OF_GAMES, gameRow, gamesOf, rowKeyOf, sgfButton } from '../game/game-list.js';
import { api, codeOf } from '../shared/api.js';
import { autoRefresh } from '../shared/auto-refresh.js';
import { isConfirmed, showingErrors, workButton } from '../shared/dialog.js';
import { div, html, intro, link, titledPage } from '../shared/dom.js';
import { filePicker } from '../shared/files.js';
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
  if (!(await isConfirmed('Delete this game?', text, 'Delete'))) return false;
  if (!isShared)
    await api(`games/${id}/delete`, { body: {}, token }).catch((error) => {
      // It is gone already, or the seat is someone else's now.
      if (!/^(no-game|not-host)$/.test(codeOf(error))) throw error;
    });
  storeSeat(id, token, you, { isHidden: true });
  return true;
}

const backupModule = () =>
  import('../backup/backup.js').catch(() => {
    throw new Error('a part of the page could not be loaded: reload it, and try again');
  });

/** The list waits meanwhile, or it would draw a new page of games every few seconds. */
let isRestoring = false;

/** @param {() => Promise<void>} onRestored */
function backupTools(onRestored) {
  const restore = (/** @type {Blob[]} */ [file]) =>
    showingErrors(async () => {
      const { restoreFromFile } = await backupModule();
      isRestoring = true;
      await restoreFromFile(file);
      isRestoring = false;
      await onRestored().catch(() => {}); // the list says itself when it is out of date
    })();
  const backUp = workButton('Back up', async () => (await backupModule()).downloadBackup());
  const note =
    'Your games, studies and progress in one file, to keep or to take elsewhere. Collections are left out.';
  return div(
    'stack',
    div('buttons', backUp, filePicker('Restore', restore)),
    html('small', {}, note),
  );
}

/** @type {ScreenMaker} */
export async function gamesScreen(_, signal) {
  const list = new KeyedList(html('ul', { class: 'games' }));
  const some = intro(
    'This browser remembers your seats. Open a game to play on, or to step through it.',
  );
  const none = intro('You have no game in this browser. ', link('#/', 'Start one'), '.');
  const more = workButton('Show older games', () => ((wanted += PAGE_OF_GAMES), refresh()));
  let wanted = PAGE_OF_GAMES;
  /** @param {Game} game */
  function row(game) {
    const removeButton = workButton('Delete', async () => (await remove(game)) && refresh());
    return gameRow(game, sgfButton(game), removeButton);
  }
  async function refresh() {
    const unlisted = allSeats();
    const games = [];
    while (unlisted.length && games.length < wanted)
      games.push(...(await gamesOf(unlisted.splice(0, PAGE_OF_GAMES))));
    const shown = games.filter(({ id }) => !seatIn(id)?.isHidden);
    list.show(shown, rowKeyOf, row);
    more.hidden = !unlisted.length;
    some.hidden = !games.length;
    none.hidden = !some.hidden;
  }
  await refresh();
  const outOfDate = autoRefresh(async () => void (isRestoring || (await refresh())), signal);
  return titledPage(
    'My games',
    'narrow',
    some,
    none,
    link('#/mistakes', 'My mistakes', 'button'),
    backupTools(refresh),
    outOfDate,
    list.element,
    more,
  );
}
