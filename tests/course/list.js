// Prints the lessons' steps and the built-in problems for test_course.c: their number, and a line each.
// An argument keeps those whose names match it, such as ^problems/seki.
import { LESSONS, exerciseOf } from '../../web/learn/course.js';
import { TOPICS } from '../../web/problems/built-in.js';

const exercises = [
  ...LESSONS.flatMap(({ id, steps }) =>
    steps.map((step, i) => ({ name: `learn/${id}/${i + 1}`, ...exerciseOf(step) })),
  ),
  ...TOPICS.flatMap(({ id, problems }) =>
    problems.map(({ rows, goal }, i) => ({
      name: `problems/${id}/${i + 1}`,
      ...exerciseOf({ rows: rows.split(' '), goal }),
    })),
  ),
].filter(({ name }) => name.match(process.argv[2] ?? ''));

console.log(exercises.length);
for (const {
  name,
  board,
  rules = 'japanese',
  komi,
  handicap = 0,
  stones,
  moves,
  goal,
} of exercises) {
  const terms = komi === undefined ? rules : `${rules} komi=${komi}`;
  console.log([name, board, terms, handicap, stones, moves, goal].join('|'));
}
