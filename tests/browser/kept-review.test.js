// A review that stays: with its study, in a file, and through a try at one of its mistakes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { DEVICES, serverTest, test, waitForValue } from './harness.js';

const GAME = '(;SZ[5]KM[0.5];B[aa];W[cc];B[ae])';

const stored = (name) =>
  readFileSync(new URL(`../compatibility/records/${name}.sgf`, import.meta.url), 'utf8');

const rows = ({ page }) => page.locator('.mistakes li').allInnerTexts();

test('a review outlasts a reload and a restart, and a second visitor gets it', async (server) => {
  const { id, owner } = await server.owner(GAME, '0/review');
  await owner.sees('The largest mistakes');
  const listed = await rows(owner);
  await server.restart();
  const viewer = await server.visitor(`#/study/${id}/0/moves`);
  const answers = await Promise.all(
    [owner, viewer].map(({ requests }) => requests.answers('review')),
  );
  await Promise.all([owner.page.reload(), viewer.press('Review')]);
  for (const visitor of [owner, viewer]) await waitForValue(() => rows(visitor), listed);
  await waitForValue(() => answers.flat().map(({ json }) => json.progress), ['', '']);
  await viewer.press('Download');
  assert.match(await viewer.download('The whole study, as SGF'), /This move lost about/);
  assert.doesNotMatch(await viewer.download('The same, without any review'), /review/);
});

serverTest.twoDevices(
  'a viewer’s own review outlasts a reload, but not the main line',
  async (server) => {
    const { id, edit } = await server.study(GAME);
    const viewer = await server.visitor(`#/study/${id}/0/review`);
    await viewer.sees(/The largest mistakes.*Only its owner’s review is kept/);
    const answers = await viewer.requests.answers('review');
    await viewer.page.reload();
    await waitForValue(
      () => answers.map(({ json }) => [json.complete, json.progress]),
      [[true, '']],
    );
    await viewer.open('#/studies');
    await edit({ key: 2, edit: 'drop' });
    await viewer.open(`#/study/${id}/0/review`);
    await waitForValue(
      () => [answers.at(-1).json.complete, answers.at(-1).json.moves?.length],
      [true, 1],
    );
    await viewer.seesNoAlert();
  },
);

for (const [name, device] of DEVICES) {
  test(`a reviewed file shows all that it says, on a ${name}`, async (server) => {
    const reader = await server.visitor('#/studies', { device });
    await reader.sees('Choose a file');
    await reader.drop(stored('reviewed-figures'));
    await reader.sees('This review came with the file');
    await reader.sees('Black leads by about 3 points, give or take 2.', '.verdict');
    await reader.sees(
      'C3 stood open from move 1 to 2, and was missed 2 times. Unsure: the lead may be out by about 6 points.',
      '.mistakes li',
    );
    await reader.sees('Not judged, as the game is decided: move 6.');
    for (const part of ['band', 'decided', 'missed', 'unsure'])
      assert.equal(await reader.page.locator(`.lead-graph .${part}`).count(), 1, part);
    await reader.press('1. Black A5 · −9');
    await reader.sees('This move may have lost about 9 points; C3 looks better.', '.verdict');
    await reader.inspect(`${name}-reviewed-file`);
    await reader.page
      .locator('.lead-graph .decided')
      .click({ position: { x: 30, y: 9 }, force: true });
    await reader.sees('The game is decided, so this move is not judged.', '.verdict');
  });

  test(`from a try there is a way back to the mistake, on a ${name}`, async (server) => {
    const { owner } = await server.owner(stored('reviewed'), '0/review', { device });
    await owner.press('Try again from here');
    await owner.sees('Find a better move for Black');
    await waitForValue(() => owner.page.url().endsWith('/7/review/8'), true);
    await owner.page.reload();
    await owner.sees('Find a better move for Black');
    await owner.assertInSight('.playable', '.back', '.verdict');
    await owner.page.keyboard.press('ArrowLeft');
    for (const point of ['A1', 'A3', 'E3']) await owner.play(point);
    await owner.press('Moves');
    await waitForValue(() => /\/\d\d\/moves\/8$/.test(owner.page.url()), true);
    await owner.page.reload();
    await owner.sees('played E3', '.node-status');
    await owner.inspect(`${name}-way-back`);
    await owner.press('Back to the game, move 8');
    await owner.sees('8. Black played C1', '.node-status');
    await owner.sees('8 / 15', '.counter');
    assert.equal(await owner.page.locator('.back button').count(), 0);
  });
}

const COMMENTED = `(;SZ[5]C[tengen review: The game is even.];B[aa]C[tengen review: Black leads by about 7 points.])`;

/** Has a study of that file reviewed again and then undoes that, before these visitors' eyes. */
async function reviewAgainAndUndo(owner, ...viewers) {
  await owner.sees(/Black leads by about 7 points\. This move lost.*read from the file’s comments/);
  await owner.press('Review again');
  await owner.sees('Review this game again?', 'dialog');
  await owner.press('Review again');
  for (const visitor of [owner, ...viewers])
    await visitor.sees(/The largest mistakes.*1\. Black A5/);
  await owner.press('Edit');
  await owner.press('Undo');
  await owner.press('Review');
  for (const visitor of [owner, ...viewers])
    await visitor.sees(/No mistake was found.*read from the file’s comments/);
}

test('a file’s review gives way to a new one, and undo brings it back', async (server) => {
  await reviewAgainAndUndo((await server.owner(COMMENTED, '1/review')).owner);
});

serverTest.twoDevices(
  'a viewer sees a file’s review give way, and may not replace it',
  async (server) => {
    const { id, owner } = await server.owner(COMMENTED, '1/review');
    const viewer = await server.visitor(`#/study/${id}/1/review`);
    await viewer.press('Review again');
    await viewer.sees('make your own copy', '[role=alert]');
    await reviewAgainAndUndo(owner, viewer);
  },
);
