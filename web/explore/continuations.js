// How play went on: the rows of the list, and the letters on the board.
import { figure, percent } from '../collections/words.js';
import { html, svg } from '../shared/dom.js';
import { colourName, joined } from '../shared/wording.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const BARS = 12;

/** A point's letter, and the colour that a pick of it plays.
 * @typedef {Map<string, {letter: string, colour: Colour}>} Letters */

/** Where both colours have played a point, they share its letter, and a pick is for the player to move.
 * @param {Continuation[]} continuations @param {Colour} turn */
export function lettersOf(continuations, turn) {
  /** @type {Letters} */
  const letters = new Map();
  for (const { point, colour } of continuations) {
    const known = letters.get(point);
    if (known) known.colour = turn;
    else if (LETTERS[letters.size]) letters.set(point, { letter: LETTERS[letters.size], colour });
  }
  return letters;
}

/** Squares, so that none is taken for a stone. @param {Letters} letters @param {Picture} picture */
export const letterTiles = (letters, picture) =>
  [...letters].map(([point, { letter, colour }]) => {
    const { x, y } = picture.geometry.places[picture.indexOf(point)];
    return svg(
      'g',
      { class: `tile ${colour}`, transform: `translate(${x} ${y}) scale(0.02)` },
      svg('rect', { x: -20, y: -20, width: 40, height: 40, rx: 7 }),
      svg('text', {}, letter),
    );
  });

/** @param {number} first @param {number} [last] */
const period = (first, last) => (first === last ? `${first}` : `${first}–${last}`);

/** @param {YearCounts} years @param {number} first @param {number} span */
function inPeriods(years, first, span) {
  const counts = Array(Math.min(BARS, span)).fill(0);
  for (const [year, count] of years)
    counts[Math.floor(((year - first) * counts.length) / span)] += count;
  return counts;
}

/** The years that the charts cover. A few very old games would squeeze the rest into one bar.
 * @param {SearchResult} result */
function yearsCharted({ years }) {
  let old = years.reduce((sum, [, count]) => sum + count, 0) / 50;
  const first = years.find(([, count]) => (old -= count) < 0)?.[0] ?? 0;
  return [first, years.at(-1)?.[0] ?? 0];
}

/** Makes charts of a move's share of each period, since a collection has more games of some years.
 * @param {SearchResult} result */
function chartMaker(result) {
  const [first, last] = yearsCharted(result);
  /** @param {YearCounts} years */
  const periodsOf = (years) =>
    inPeriods(
      years.filter(([year]) => year >= first && year <= last),
      first,
      last - first + 1,
    );
  const totals = periodsOf(result.continuations.flatMap(({ years }) => years));
  return (/** @type {YearCounts} */ years) => {
    const shares = periodsOf(years).map((count, i) => count && count / totals[i]);
    const most = Math.max(...shares);
    const bars = shares.map((share, i) => (share ? `M${i + 0.5} 10v${(-10 * share) / most}` : ''));
    const box = { viewBox: `0 0 ${shares.length} 10`, preserveAspectRatio: 'none' };
    const label = years.length ? `Played in ${period(years[0][0], years.at(-1)?.[0])}` : 'No dates';
    return svg(
      'svg',
      { class: 'years', ...box, role: 'img' },
      svg('title', {}, label),
      svg('path', { d: bars.join('') }),
    );
  };
}

/** @param {Outcomes} outcomes @param {string} name @param {string} [letter] */
const figuresOf = ({ colour, count, wins, losses }, name, letter = '') => [
  html('span', { class: `tile ${colour}` }, letter),
  html('strong', {}, html('span', { class: 'visually-hidden' }, ` ${colourName(colour)} `), name),
  html(
    'span',
    {},
    figure(count),
    html('span', { class: 'visually-hidden' }, ` time${count === 1 ? '' : 's'}, won `),
  ),
  html('span', {}, wins + losses ? percent(wins, wins + losses) : '–'),
];

/** @param {SearchResult} result @param {Continuation[]} shown @param {Letters} letters
 * @param {StudyNode} here @param {(point: string, colour: Colour) => void} play */
export function continuationList(result, shown, letters, here, play) {
  /** @param {string} point @param {Colour} colour @param {Child[]} parts */
  const rowOf = (point, colour, ...parts) =>
    html(
      'button',
      { type: 'button', class: 'continuation', onclick: () => play(point, colour) },
      ...parts,
    );
  const chartOf = chartMaker(result);
  const moves = shown.map((each) => {
    const { point, colour, count, after_tenuki, players, years } = each;
    const about = joined(
      ' · ',
      point === here.ko && colour === here.to_play && 'Needs a ko threat',
      after_tenuki && `${percent(after_tenuki, count)} after tenuki`,
      players.map(({ name, count }) => `${name} ${figure(count)}`).join(', '),
    );
    const row = rowOf(
      point,
      colour,
      ...figuresOf(each, point, letters.get(point)?.letter),
      chartOf(years),
      html('small', { title: about }, about),
    );
    row.style.setProperty('--share', percent(count, shown[0].count));
    return row;
  });
  const tenuki = result.tenuki.flatMap((each) =>
    each.count ? rowOf('pass', each.colour, ...figuresOf(each, 'Tenuki')) : [],
  );
  const [first, last] = yearsCharted(result);
  const titles = ['', 'Move', 'Times', 'Won', last ? period(first, last) : ''];
  const head = html(
    'li',
    { class: 'continuation head', 'aria-hidden': 'true' },
    ...titles.map((title) => html('span', {}, title)),
  );
  const rows = [...moves, ...tenuki].map((row) => html('li', {}, row));
  return rows.length > 0 && html('ul', { class: 'rows continuations' }, head, ...rows);
}
