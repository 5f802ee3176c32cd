// Thinking can be stopped, and stops when its screen or its position is left. The page's code is the
// same for both backends, and HTTP shows when a request is withdrawn.
import assert from 'node:assert/strict';

import { PHONE, serverTest, test, waitForValue } from './harness.js';

const STRAIGHT_THREE = '(;SZ[9]AB[ah:eh][ai][ei]AW[ag:fg][fh][fi];B[ci])';

/** Holds the requests to a path. Gives a function that checks that one thing makes such a request,
 * and that another withdraws it. */
async function holding(visitor, path) {
  const { page } = visitor;
  const release = await visitor.delayRequests(path);
  const isHeld = (request) => request.url().endsWith(`/${path}`);
  async function stops(begin, end) {
    const [request] = await Promise.all([page.waitForRequest(isHeld), begin()]);
    await Promise.all([page.waitForEvent('requestfailed', (each) => each === request), end()]);
    await visitor.seesNoAlert();
  }
  return { stops, release };
}

const pressing = (visitor, name) => () => visitor.press(name);

serverTest.http('a hint stops by its button, by a move and by leaving', async (server) => {
  const player = await server.visitor((await server.localGame({ board: '5' })).hash);
  const { stops } = await holding(player, 'hint');
  await stops(pressing(player, 'Hint'), pressing(player, 'Stop'));
  await stops(pressing(player, 'Hint'), () => player.play('C3'));
  await stops(pressing(player, 'Hint'), pressing(player, 'Learn'));
});

serverTest.http('Ask, an analysis and a review stop when they are not wanted', async (server) => {
  const { owner } = await server.owner(STRAIGHT_THREE, '0/ask', { device: PHONE });
  const [solve, analyse, review] = await Promise.all(
    ['solve', 'analyse', 'review'].map((path) => holding(owner, path)),
  );
  const ask = () => owner.pick('B2');
  await solve.stops(ask, async () => {
    await owner.inspect('phone-ask-thinking');
    await owner.assertInSight('.buttons.main button');
    await owner.press('Stop');
  });
  await owner.sees('Pick a stone of the group');
  await solve.stops(ask, pressing(owner, 'Latest position'));
  await solve.stops(ask, pressing(owner, 'Moves'));
  await analyse.stops(pressing(owner, 'Review'), pressing(owner, 'Moves'));
  await analyse.stops(pressing(owner, 'Review'), pressing(owner, 'First position'));
  await owner.press('Stop');
  await review.stops(pressing(owner, 'Continue'), pressing(owner, 'Stop'));
  await review.stops(pressing(owner, 'Continue'), pressing(owner, 'Learn'));
});

serverTest.http(
  'the checking of a set and the grading of an answer can be stopped',
  async (server) => {
    const { hash, teacherHash } = await server.problemSet(STRAIGHT_THREE);
    const teacher = await server.visitor('#/learn', { device: PHONE });
    const check = await holding(teacher, 'check');
    await check.stops(() => teacher.open(teacherHash), pressing(teacher, 'Stop'));
    await teacher.inspect('phone-checks-stopped');
    await check.stops(pressing(teacher, 'Check'), pressing(teacher, 'Learn'));
    await check.stops(
      () => teacher.open(`${hash}/1`),
      async () => {
        await teacher.sees('The solver is checking this problem');
        await teacher.press('Stop');
      },
    );
    await teacher.press('Problem 1');
    await teacher.sees('The solver is checking this problem');
    check.release();
    await teacher.page.locator('.playable.accepts-input').waitFor();

    const grading = await holding(teacher, 'try');
    await grading.stops(() => teacher.playOut(['C1']), pressing(teacher, 'Stop'));
    await grading.stops(() => teacher.playOut(['C1']), pressing(teacher, 'All problems'));
  },
);

test('undo and resign do not wait for the computer', async (server) => {
  const player = await server.visitor();
  await player.choose({ size: '19', level: '10' });
  await player.press('Play the computer');
  await player.play('D4');
  await player.press('Undo');
  await player.at('D4', '.stone').waitFor({ state: 'detached' });
  assert.equal(await player.stones(), '');
  await player.play('Q16');
  await player.press('Resign');
  await player.press('Resign');
  await player.sees('White wins by resignation', 'h1');
});

test('an undo that crosses the computer’s reply takes back both moves, once', async (server) => {
  const player = await server.visitor();
  await player.choose({ size: '19', level: '10' });
  await player.press('Play the computer');
  await player.play('D4');
  await player.sees('White played');
  const before = await player.stones();
  await player.play(before.includes('K10') ? 'K11' : 'K10');
  const release = await player.delayRequests('undo');
  await player.press('Undo');
  await waitForValue(async () => (await server.ask(`games/${player.gameId}`)).moves, 4);
  release();
  await player.sees('2 moves were taken back');
  assert.equal(await player.stones(), before);
});
