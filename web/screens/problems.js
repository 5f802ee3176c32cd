// The built-in problems: the list, and one of them as #/problems/life/7.
import { badgeLink, exercisePage, posed, taskText } from '../learn/page.js';
import { GRADES, TOPICS } from '../problems/collection.js';
import { html } from '../shared/dom.js';
import { recall, remember } from '../shared/memory.js';

/** @typedef {(typeof TOPICS)[number]} Topic */

/** @param {Topic} topic @param {number} index */
const placeOf = ({ id }, index) => `#/problems/${id}/${index + 1}`;

/** By its position, so that it stays solved if the list changes. @param {Topic['problems'][number]} problem */
const keyOf = ({ rows, goal }) => `solved.${goal}.${rows}`;

/** @param {Topic} topic */
const gradeRows = (topic) =>
  GRADES.flatMap((name, grade) => {
    const links = topic.problems.flatMap((problem, i) =>
      problem.grade === grade
        ? badgeLink(
            `${topic.title} ${i + 1}`,
            i + 1,
            placeOf(topic, i),
            recall(keyOf(problem), false),
          )
        : [],
    );
    return links.length
      ? [html('small', {}, name), html('div', { class: 'badges' }, ...links)]
      : [];
  });

/** @param {Topic[]} topics @returns {Page} */
function listPage(topics) {
  const lead = 'Any move that works is right. The solver plays the other side.';
  const content = html(
    'div',
    { class: 'page narrow stack course' },
    html('h1', {}, 'Problems'),
    html('p', { class: 'lead' }, lead),
    ...topics.flatMap((topic) => [html('h2', {}, topic.title), ...gradeRows(topic)]),
    html('p', {}, html('a', { href: '#/learn' }, 'Back to the lessons')),
  );
  return { title: 'Problems', content };
}

/** @type {ScreenMaker} */
export async function problemsScreen([id, number]) {
  const topic = TOPICS.find((each) => each.id === id);
  if (!number && (topic || !id)) return listPage(topic ? [topic] : TOPICS);
  const index = Number(number) - 1;
  const problem = topic?.problems[index];
  if (!problem) throw new Error('there is no such problem');
  const { rows, goal, grade } = problem;
  const order = topic.task ?? taskText(goal, 'B');
  const all = html('a', { href: '#/problems' }, 'All problems');
  return exercisePage(`${topic.title} ${number}`, [all], [GRADES[grade]], order, {
    ...(await posed({ rows: rows.split(' '), goal })),
    onward: topic.problems[index + 1]
      ? [['Next', placeOf(topic, index + 1)]]
      : [['More problems', '#/problems']],
    onSolved: () => remember(keyOf(problem), true),
  });
}
