// The built-in problems: the list, and one of them as #/problems/life/7.
import { badgeLink, exercisePage, loadExercise } from '../learn/exercise-page.js';
import { DIFFICULTIES, TOPICS } from '../problems/built-in.js';
import { taskText } from '../problems/goal-text.js';
import { div, html, intro, link, paragraph, titledPage } from '../shared/dom.js';
import { load, store } from '../shared/storage.js';

/** @typedef {(typeof TOPICS)[number]} Topic */

/** @param {Topic} topic @param {number} index */
const hrefOf = ({ id }, index) => `#/problems/${id}/${index + 1}`;

/** By its position, so that it stays solved if the list changes. @param {Topic['problems'][number]} problem */
const keyOf = ({ key }) => `solved.${key}`;

/** @param {Topic} topic */
const difficultyRows = (topic) =>
  DIFFICULTIES.flatMap((name, difficulty) => {
    const links = topic.problems.flatMap((problem, i) =>
      problem.difficulty === difficulty
        ? badgeLink(`${topic.title} ${i + 1}`, i + 1, hrefOf(topic, i), load(keyOf(problem), false))
        : [],
    );
    return links.length ? [html('small', {}, name), div('badges', ...links)] : [];
  });

/** @param {Topic[]} topics @returns {Page} */
function listPage(topics) {
  return titledPage(
    'Problems',
    'narrow course',
    intro(
      'In these problems (tsumego), any move that works is right. The solver plays the other side.',
    ),
    ...topics.flatMap((topic) => [html('h2', {}, topic.title), ...difficultyRows(topic)]),
    paragraph(link('#/learn', 'Back to the lessons')),
  );
}

/** @type {ScreenMaker} */
export async function problemsScreen([id, number], signal) {
  const topic = TOPICS.find((each) => each.id === id);
  if (!number && (topic || !id)) return listPage(topic ? [topic] : TOPICS);
  const index = Number(number) - 1;
  const problem = topic?.problems[index];
  if (!problem) throw new Error('there is no such problem');
  const { rows, goal, difficulty } = problem;
  const instruction = topic.task ?? taskText(goal, 'B');
  const all = link('#/problems', 'All problems');
  return exercisePage(`${topic.title} ${number}`, [all], [DIFFICULTIES[difficulty]], instruction, {
    ...(await loadExercise({ rows: rows.split(' '), goal }, signal)),
    nextLinks: topic.problems[index + 1]
      ? [['Next', hrefOf(topic, index + 1)]]
      : [['More problems', '#/problems']],
    onSolved: () => store(keyOf(problem), true),
  });
}
