// A page of a collection's games, each of which opens as a study.
import { button, div, html } from '../shared/dom.js';
import { boardName, joined } from '../shared/wording.js';
import { figure } from './words.js';

export const PAGE_OF_GAMES = 20;

/** @param {Colour} colour @param {string | null} name @param {string | null} rank */
const player = (colour, name, rank) =>
  html(
    'span',
    { class: `player-name ${colour}` },
    html('bdi', {}, name || (colour === 'B' ? 'Black' : 'White')),
    rank && html('small', {}, ` ${rank}`),
  );

/** @param {string} id of the collection @param {CollectionGame} game @param {boolean} showsArea */
function gameRow(id, game, showsArea) {
  const { index, move, area, board } = game;
  const words = [id, 'game', index, move ?? 0, ...(showsArea ? [area?.replace(':', '-')] : [])];
  const about = joined(
    ' · ',
    move !== undefined && (move ? `Move ${move}` : 'The start'),
    game.swapped && 'colours swapped',
    game.date,
    game.result,
    board !== '19x19' && boardName(board),
    game.event,
  );
  const players = [
    player('B', game.black_name, game.black_rank),
    player('W', game.white_name, game.white_rank),
  ];
  const href = `#/collections/${words.join('/')}`;
  return html('li', {}, html('a', { href }, div('', ...players), html('small', {}, about)));
}

/** @param {string} id @param {CollectionGame[]} games
 * @param {boolean} [showsArea] whether a game opens with the area of its hit marked */
export const gameList = (id, games, showsArea = false) =>
  html('ul', { class: 'rows collection-games' }, ...games.map((g) => gameRow(id, g, showsArea)));

/** @param {number} page from 0 @param {number} count of all the games
 * @param {(page: number) => void} go */
export function pager(page, count, go) {
  const [first, end] = [page * PAGE_OF_GAMES, Math.min(count, (page + 1) * PAGE_OF_GAMES)];
  /** @param {string} label @param {number} to @param {boolean} isThere */
  const turn = (label, to, isThere) => {
    const element = button(label, () => isThere && go(to));
    element.setAttribute('aria-disabled', `${!isThere}`);
    return element;
  };
  return (
    count > PAGE_OF_GAMES &&
    div(
      'action-bar pager',
      turn('Newer', page - 1, page > 0),
      html('small', {}, `${figure(first + 1)}–${figure(end)} of ${figure(count)}`),
      turn('Older', page + 1, end < count),
    )
  );
}
