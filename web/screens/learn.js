// The list of lessons, and one step of a lesson: #/learn/ko/2.
import { LESSONS, PARTS, exerciseOf } from '../learn/course.js';
import { Exercise } from '../learn/exercise.js';
import { ask, namedLayout } from '../shared/api.js';
import { html } from '../shared/dom.js';
import { recall, remember } from '../shared/memory.js';

/** @param {Lesson} lesson @param {number} index */
const placeOf = ({ id }, index) => `#/learn/${id}/${index + 1}`;

/** @param {Lesson} lesson @param {number} index */
const keyOf = ({ id }, index) => `solved.${id}.${index + 1}`;

/** The index of the first step that is not solved, or -1. @param {Lesson} lesson */
const openStep = (lesson) => lesson.steps.findIndex((_, i) => !recall(keyOf(lesson, i), false));

/** @param {Lesson} lesson */
function lessonCard(lesson) {
  const open = openStep(lesson);
  const badge =
    open < 0
      ? html('span', { class: 'badge done', role: 'img', 'aria-label': 'Done:' }, '✓')
      : html('span', { class: 'badge' }, LESSONS.indexOf(lesson) + 1);
  const about = [html('strong', {}, lesson.title), html('small', {}, lesson.blurb)];
  const link = { class: 'card', href: placeOf(lesson, Math.max(open, 0)) };
  return html('li', {}, html('a', link, badge, html('span', { class: 'about' }, ...about)));
}

/** @returns {Page} */
function coursePage() {
  const next = LESSONS.find((lesson) => openStep(lesson) >= 0);
  const href = next ? placeOf(next, openStep(next)) : '#/';
  const label = !next ? 'Play a game' : href === placeOf(LESSONS[0], 0) ? 'Begin' : 'Carry on';
  const content = html(
    'div',
    { class: 'page narrow stack course' },
    html('h1', {}, 'Learn Go'),
    html(
      'p',
      { class: 'lead' },
      `${LESSONS.length} short lessons, from the first stone to a whole game.`,
    ),
    html('a', { class: 'button primary', href }, label),
    ...PARTS.flatMap(({ title, lessons }) => [
      html('h2', {}, title),
      html('ul', { class: 'lessons' }, ...lessons.map(lessonCard)),
    ]),
  );
  return { title: 'Learn Go', content };
}

/** @param {Lesson} lesson @param {number} index */
function onwardFrom(lesson, index) {
  const next = LESSONS[LESSONS.indexOf(lesson) + 1];
  if (index + 1 < lesson.steps.length) return ['Next', placeOf(lesson, index + 1)];
  return next ? [`Next: ${next.title}`, placeOf(next, 0)] : ['Play a game', '#/'];
}

/** @param {Lesson} lesson @param {number} shown */
const stepLinks = (lesson, shown) =>
  lesson.steps.map((_, i) =>
    html(
      'a',
      {
        href: placeOf(lesson, i),
        class: recall(keyOf(lesson, i), false) ? 'badge done' : 'badge',
        'aria-label': `Step ${i + 1}`,
        'aria-current': i === shown && 'step',
      },
      i + 1,
    ),
  );

/** The position in words, for a screen reader. @param {Question} question @param {Layout} layout */
function positionText({ position, about }, { points }) {
  const list = (/** @type {string} */ symbol) =>
    points.flatMap(({ name }, i) => (position.stones[i] === symbol ? name : [])).join(', ') ||
    'none';
  const marked = about.length ? ` Marked: ${about.join(', ')}.` : '';
  return `Black stones: ${list('X')}. White stones: ${list('O')}.${marked}`;
}

/** @type {ScreenMaker} */
export async function learnScreen([id, number = '1']) {
  if (!id) return coursePage();
  const lesson = LESSONS.find((each) => each.id === id);
  const index = Number(number) - 1;
  const step = lesson?.steps[index];
  if (!step) throw new Error('there is no such lesson');
  const body = exerciseOf(step);
  const [question, layout] = await Promise.all([
    ask('exercise', { body }),
    namedLayout(body.board),
  ]);
  const links = stepLinks(lesson, index);
  const [label, place] = onwardFrom(lesson, index);
  const exercise = new Exercise(step, question, layout, {
    label,
    run: () => location.assign(place),
    onSolved() {
      remember(keyOf(lesson, index), true);
      links[index].classList.add('done');
    },
  });
  const words = html(
    'div',
    { class: 'stack words' },
    html(
      'div',
      { class: 'heading' },
      html('h1', {}, lesson.title),
      html('div', { class: 'steps' }, ...links),
    ),
    ...step.text.map((paragraph) => html('p', {}, paragraph)),
    html('p', { class: 'task' }, step.task),
    html('p', { class: 'unseen' }, positionText(question, layout)),
  );
  const stage = html('div', { class: 'stage' }, exercise.board.element);
  return {
    title: lesson.title,
    content: html('div', { class: 'table lesson' }, words, stage, exercise.controls),
  };
}
