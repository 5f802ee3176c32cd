// The page round an exercise, for lessons and problems alike.
import { ask, namedLayout } from '../shared/api.js';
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
  /** @param {string[]} moves @param {unknown} answer */
  const judge = (moves, answer) =>
    ask('exercise', { body: { ...body, moves: [body.moves, ...moves].join(' '), answer } });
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

/**
 * @param {string} title @param {HTMLElement[]} links @param {string[]} paragraphs
 * @param {string} order what to do @param {import('./exercise.js').Task} task
 * @returns {Page}
 */
export function exercisePage(title, links, paragraphs, order, task) {
  const exercise = new Exercise(task);
  const { question, layout } = task;
  if (layout.points.length > 7 * 7) exercise.board.picture.crop(question.position.stones);
  const words = html(
    'div',
    { class: 'stack words' },
    html(
      'div',
      { class: 'heading' },
      html('h1', {}, title),
      html('div', { class: 'steps' }, ...links),
    ),
    ...paragraphs.map((paragraph) => html('p', {}, paragraph)),
    html('p', { class: 'task' }, order),
    html('p', { class: 'unseen' }, positionText(question, layout)),
  );
  const stage = html('div', { class: 'stage' }, exercise.board.element);
  return {
    title,
    content: html('div', { class: 'table lesson' }, words, stage, exercise.controls),
  };
}
