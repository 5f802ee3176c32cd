// The built-in problems: a pupil gets to them from the lessons. tests/course checks every answer.
import assert from 'node:assert/strict';

import { exerciseOf } from '../../web/learn/course.js';
import { DIFFICULTIES, TOPICS } from '../../web/problems/built-in.js';
import { DEVICES, test } from './harness.js';

const ALL = TOPICS.flatMap(({ id, problems }) =>
  problems.map((problem, i) => ({ ...problem, topic: id, number: i + 1 })),
);

/** What Black gets by starting, and what by not. */
const FATES = { live: ['alive', 'dead'], kill: ['dead', 'alive'], race: ['black', 'white'] };

/** Puts the solver's questions about a problem to a study of its position. */
async function solverOf(server, { rows, goal }) {
  const { stones } = exerciseOf({ rows: rows.split(' '), goal });
  const point = (i) => `[${'abcdefghi'[i % 9]}${'abcdefghi'[Math.floor(i / 9)]}]`;
  const list = (symbol) => [...stones].map((s, i) => (s === symbol ? point(i) : '')).join('');
  const { id } = await server.ask('studies/upload', `(;SZ[9]AB${list('X')}AW${list('O')})`);
  const [, stone, rival] = goal.split(' ');
  return async (more) =>
    (await server.ask(`studies/${id}/solve`, { stamp: 0, node: 0, stone, rival, ...more }))
      .findings;
}

/** Black's moves, as the solver finds them, until the exercise is marked right. */
async function solution(server, problem) {
  const solve = await solverOf(server, problem);
  const body = exerciseOf({ rows: problem.rows.split(' '), goal: problem.goal });
  for (const line = []; line.length < 40;) {
    const moves = line.join(' ');
    const [{ move, line: rest }] = await solve({ to_play: 'B', moves });
    const answer = move === 'pass' ? (rest[0] ?? move) : move;
    const { mark, reply } = await server.ask('exercise', { ...body, moves, answer });
    if (mark === 'right') return [...line.filter((_, i) => i % 2 === 0), answer];
    assert.equal(mark, 'so-far', `${moves} ${answer}`);
    line.push(answer, reply.last.point);
  }
  return assert.fail('it does not end');
}

test('there are at least sixty, all different, and in the order of difficulty', () => {
  assert.ok(new Set(ALL.map(({ rows }) => rows)).size >= 60);
  for (const { problems } of TOPICS) {
    const levels = problems.map(({ difficulty }) => difficulty);
    assert.deepEqual(levels, [...levels].sort());
    assert.ok(levels.every((level) => DIFFICULTIES[level]));
  }
});

test('each has the result that its task names, and can be played to its end', async (server, context) => {
  for (const problem of ALL)
    await context.test(`${problem.topic} ${problem.number}`, async () => {
      const [won, lost] = FATES[problem.goal.split(' ')[0]];
      const findings = await (await solverOf(server, problem))();
      assert.deepEqual(
        findings.map(({ outcome }) => outcome),
        [problem.topic === 'seki' ? 'seki' : won, lost],
      );
      await solution(server, problem);
    });
});

test('a problem stays solved when its wall is strengthened', async (server) => {
  const key = 'tengen.solved.race A2 D2.OOOXXXX.. XXXOOOX.. X..O..X.. ......X..';
  const before = (page) => page.addInitScript(`localStorage['${key}'] = 'true'`);
  const pupil = await server.visitor('#/problems', { before });
  await pupil.page.getByRole('link', { name: 'Seki 10, solved' }).waitFor();
});

for (const [name, device] of DEVICES)
  test(`a lesson leads on to its problems, on a ${name}`, async (server) => {
    const pupil = await server.visitor('#/learn/seki/3', { device });
    await pupil.page.getByLabel('Your answer').fill('8');
    await pupil.press('Check');
    await pupil.press('Practise');
    await pupil.press('Seki 1');
    await pupil.sees('Black to play. Make a seki.');
    const first = ALL.find(({ topic }) => topic === 'seki');
    await pupil.playOut(await solution(server, first));
    await pupil.sees('Right! It is seki', '[role=status]');
    await pupil.inspect(`${name}-built-in-problem`);
    await pupil.press('All problems');
    await pupil.page.getByRole('link', { name: 'Seki 1, solved' }).waitFor();
    await pupil.inspect(`${name}-problems`);
  });
