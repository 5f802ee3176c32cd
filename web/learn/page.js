// The page round an exercise, for lessons and problems alike.
import { ask, askUntilAnswered, namedLayout } from '../shared/api.js';
import { html } from '../shared/dom.js';
import { colourName } from '../shared/words.js';
import { exerciseOf } from './course.js';
import { Exercise } from './exercise.js';

/** @param {string} label @param {number} number @param {string} href @param {boolean} isDone */
export const badgeLink = (label, number, href, isDone) =>
  html(
    'a',
    {
      href,
      class: isDone ? 'badge done' : 'badge',
      'aria-label': isDone ? `${label}, solved` : label,
    },
    number,
  );

/** Puts a position of the page's own to the server. @param {Parameters<typeof exerciseOf>[0]} step */
export async function posed(step) {
  const body = exerciseOf(step);
  /** @type {[Question, Layout]} */
  const [question, layout] = await Promise.all([
    ask('exercise', { body }),
    namedLayout(body.board),
  ]);
  /** @type {import('./exercise.js').Task['judge']} */
  const judge = (moves, answer, onDelay) =>
    askUntilAnswered(
      'exercise',
      { body: { ...body, moves: [body.moves, ...moves].join(' '), answer } },
      onDelay,
    );
  return { question, layout, judge };
}

/** @type {Record<string, string>} */
const AIMS = {
  live: 'Save the marked group',
  kill: 'Kill the marked group',
  race: 'Win the race between the marked chains',
};

/** @param {string} goal @param {Colour} colour */
export const taskText = (goal, colour) =>
  `${colourName(colour)} to play. ${AIMS[goal.split(' ')[0]]}.`;

/** The position in words, for a screen reader. @param {Question} question @param {Layout} layout */
function positionText({ position, about }, { points }) {
  const list = (/** @type {string} */ symbol) =>
    points.flatMap(({ name }, i) => (position.stones[i] === symbol ? name : [])).join(', ') ||
    'none';
  const marked = about.length ? ` Marked: ${about.join(', ')}.` : '';
  return `Black stones: ${list('X')}. White stones: ${list('O')}.${marked}`;
}

/** Crops the board to the stones, the marks and any points that the words name.
 * @param {import('../board/board.js').Board} board @param {string} words */
function crop({ picture, viewport }, words) {
  const named = new Set([
    ...picture.marks.keys(),
    ...picture.labels.keys(),
    ...words.toUpperCase().split(/\W+/),
  ]);
  viewport.crop(
    picture.geometry.places.filter(
      (_, i) => picture.stones[i] !== '.' || named.has(picture.layout.points[i].name),
    ),
  );
}

/**
 * @param {string} title @param {HTMLElement[]} links @param {string[]} paragraphs
 * @param {string} order what to do @param {import('./exercise.js').Task} task
 * @returns {Page}
 */
export function exercisePage(title, links, paragraphs, order, task) {
  const exercise = new Exercise(task);
  const { question, layout } = task;
  if (layout.points.length > 7 * 7 && /[XO]/.test(question.position.stones))
    crop(exercise.board, [...paragraphs, order].join(' '));
  const parts = [
    html(
      'div',
      { class: 'heading' },
      html('h1', {}, title),
      html('div', { class: 'steps' }, ...links),
    ),
    exercise.board.stage,
    html(
      'div',
      { class: 'stack words scrolls', tabindex: 0 },
      ...paragraphs.map((paragraph) => html('p', {}, paragraph)),
    ),
    html('p', { class: 'task' }, order),
    html('p', { class: 'unseen' }, positionText(question, layout)),
    exercise.controls,
  ];
  const content = html(
    'div',
    { class: 'table lesson' },
    html('div', { class: 'in-sight' }, ...parts),
  );
  return { title, content };
}
