// Moves and pupils' answers with two tabs, a slow connection, a lost reply and an outage; and screens
// that keep up with the server by themselves.
import assert from 'node:assert/strict';

import { IS_SITE, PHONE, serverTest, test, waitForValue } from './harness.js';

const LIVE = '(;SZ[9]AB[ah:eh][ai][ei]AW[ag:fg][fh][fi];B[ci])';

async function atLocalGame(server) {
  const player = await server.visitor((await server.localGame({})).hash);
  await player.sees('Black to play');
  return { player, moves: async () => (await server.ask(`games/${player.gameId}`)).moves };
}

test('a slow move shows as pending, and the move of another tab voids it', async (server) => {
  const { player, moves } = await atLocalGame(server);
  let release = await player.delayRequests('play');
  await player.pick('E5');
  await player.pick('C3');
  await player.sees('Saving E5', '[role=status]');
  assert.equal(await player.page.locator('.pending').count(), 1);
  release();
  await player.sees('Black played E5');

  const second = await server.visitor(player.page.url(), { sameAs: player });
  await second.sees('White to play');
  release = await player.delayRequests('play');
  await player.pick('C3');
  await second.play('G7');
  await player.sees('White played G7');
  const answers = await player.requests.answers('play');
  release();
  await waitForValue(() => answers.map(({ status }) => status), [409]);
  assert.deepEqual([await moves(), await player.stones()], [2, 'E5 G7']);
  assert.equal(await player.page.locator('.pending').count(), 0);
});

test('a move whose reply is lost is played once, and one made in an outage when that ends', async (server) => {
  const { player, moves } = await atLocalGame(server);
  await player.loseReply('play');
  await player.press('Pass');
  await player.sees('Black passed');
  const mend = await player.blockRequests();
  await player.pick('C3');
  await player.sees(server.saysSilent, '[role=alert]');
  await player.sees('Saving C3', '[role=status]');
  await mend();
  await player.sees('White played C3');
  await player.seesNoAlert();
  assert.equal(await moves(), 2);
});

test('the word of an outage stays when an earlier move’s request is given up', async (server) => {
  const { player } = await atLocalGame(server);
  const held = [];
  await player.requests.route('play', (route) => held.push(route));
  await player.pick('E5');
  await waitForValue(() => held.length, 1);
  await held[0].fetch();
  await player.sees('Black played E5');
  let cut = 0;
  await player.requests.route('', (route) => (cut++, route.abort()));
  await player.pick('C3');
  await player.sees(server.saysSilent, '[role=alert]');
  await held[0].abort();
  const before = cut;
  await waitForValue(() => cut > before + 1, true); // the page asks again each second
  await player.sees(server.saysSilent, '[role=alert]');
});

test('a move outlasts a reload', async (server) => {
  const { player, moves } = await atLocalGame(server);
  await player.requests.route('play', () => {}, { times: 1 });
  await player.pick('E5');
  await player.sees('Saving E5', 'h1');
  await player.page.reload();
  await player.sees('Black played E5');
  assert.equal(await moves(), 1);
});

serverTest.http('a game goes on where its stream is refused', async (server) => {
  const before = async (page) => {
    await page.addInitScript('delete window.SharedWorker');
    await page.route('**/events?*', (route) => route.fulfill({ status: 503 }));
  };
  const [black, white] = await server.friends({}, { before });
  await black.pick('E5');
  await white.sees('Black played E5');
});

test('an error, and a screen that could not be loaded, pass when the service is back', async (server) => {
  const [player, reader] = [await server.visitor(), await server.visitor()];
  await Promise.all([player.sees('Play Go'), reader.sees('Play Go')]);
  await server.stop('SIGTERM');
  await player.press('Play the computer');
  await player.sees(server.saysStopped, '[role=alert]');
  await reader.press('Learn');
  await reader.sees(server.saysStopped);
  await server.start();
  await player.seesNoAlert();
  await reader.sees('Learn Go');
});

/** Who solves a set: on a server a pupil, and on the site its owner, who has no name. */
const SOLVER = IS_SITE ? '' : 'Kim';

async function begin(pupil, name = SOLVER) {
  if (name) await pupil.box().fill(name);
  await pupil.press('Begin');
  await pupil.sees('Save the marked group');
}

test('an answer counts once, however the connection behaves', async (server) => {
  const { hash, results } = await server.problemSet(LIVE);
  const pupil = await server.visitor(hash);
  await begin(pupil);
  assert.deepEqual(await results(), [[SOLVER]]);

  const release = await pupil.delayRequests('try');
  await pupil.pick('B1');
  await pupil.pick('D1');
  await pupil.page.locator('.pending').waitFor();
  release();
  await pupil.press('Try again');
  assert.deepEqual(await results(), [[SOLVER, [1, 0, 1]]]);

  await pupil.loseReply('try');
  await pupil.pick('D1');
  await pupil.press('Try again');
  assert.deepEqual(await results(), [[SOLVER, [1, 0, 2]]]);

  const second = await server.visitor(pupil.page.url(), { sameAs: pupil });
  await second.play('D1');
  const mend = await pupil.blockRequests();
  await pupil.pick('C1');
  await pupil.sees('Your answer is kept, and will be tried again', '[role=status]');
  await mend();
  await pupil.sees('Right!', '[role=status]');
  assert.deepEqual(await results(), [[SOLVER, [1, 1, 2]]]);
});

async function answerAndReload(pupil) {
  const mend = await pupil.blockRequests();
  await pupil.pick('C1');
  await pupil.sees('Your answer is kept');
  await pupil.page.reload();
  await mend();
  await pupil.sees(/Your last answer has been \w+\. It was right\./);
}

test('an answer outlasts a reload', async (server) => {
  const { hash, results } = await server.problemSet(LIVE + LIVE);
  const pupil = await server.visitor(hash);
  await begin(pupil);
  await answerAndReload(pupil);
  assert.deepEqual(await results(), [[SOLVER, [1, 1, 0]]]);
});

serverTest.class('each tab keeps its pupil, also through a reload', async (server) => {
  const { hash, results } = await server.problemSet(LIVE + LIVE);
  const kim = await server.visitor(hash);
  await begin(kim, 'Kim');
  await begin(await server.visitor(hash, { sameAs: kim }), 'Oz');
  await answerAndReload(kim);
  await kim.sees('Not Kim?');
  assert.deepEqual(await results(), [['Kim', [1, 1, 0]], ['Oz']]);
});

test('problems whose reply is lost are added once', async (server) => {
  const { id, teacherHash } = await server.problemSet(LIVE);
  const teacher = await server.visitor(teacherHash);
  await teacher.sees('Problem 1');
  await teacher.loseReply('upload');
  await teacher.drop(LIVE + LIVE);
  await teacher.sees('2 problems added');
  assert.equal((await server.ask(`sets/${id}`)).problems.length, 3);
});

serverTest.twoDevices('a second tap makes no second copy of another’s study', async (server) => {
  const reader = await server.visitor(`#/study/${(await server.study(LIVE)).id}`);
  const asked = [];
  await reader.requests.route('studies', (route) => asked.push(route));
  for (let i = 0; i < 2; i++) await reader.press('Make my own copy');
  await waitForValue(() => asked.length > 0, true);
  await asked[0].continue();
  await reader.sees('a copy of your own');
  assert.equal(asked.length, 1);
});

serverTest.host('My games knows of a seat that has been reissued', async (server) => {
  const [black] = await server.friends();
  const path = `games/${black.gameId}`;
  await black.press('My games');
  await black.sees('Your turn', '.games');
  const invitation = await server.ask(`${path}/reissue`, { colour: 'B' }, server.hostKey);
  await black.sees('Black’s seat is empty', '.games');
  await server.ask(`${path}/join`, invitation);
  await black.sees('Black to play', '.games');
});

serverTest.class(
  'pupils who share a tablet have a row each, also the one from version 0.1.0',
  async (server) => {
    const { id, hash, teacherHash, results } = await server.problemSet(LIVE);
    const kim = { pupil: 'k'.repeat(22), name: 'Kim' };
    await server.ask(`sets/${id}/check`, { problem: 1 });
    await server.ask(`sets/${id}/try`, { problem: 1, answer: 'C1', ...kim });
    const tablet = await server.visitor('images/icon.svg', { device: PHONE });
    await tablet.page.evaluate((stored) => {
      for (const key in stored) localStorage[`tengen.${key}`] = JSON.stringify(stored[key]);
    }, kim);
    await tablet.open(`${hash}/1`);
    await tablet.press('Not Kim?');
    await tablet.sees('You have solved 1 of 1');
    await begin(tablet, 'Oz');
    await tablet.play('B1');
    await tablet.press('Not Oz?');
    await tablet.box().fill('kim ');
    await tablet.sees('You have solved 1 of 1');
    assert.deepEqual(await results(), [
      ['Kim', [1, 1, 0]],
      ['Oz', [1, 0, 1]],
    ]);

    const teacher = await server.visitor(teacherHash);
    await teacher.page.getByLabel('Select Oz').check();
    await teacher.press('Remove 1 selected');
    await teacher.press('Remove');
    await waitForValue(results, [['Kim', [1, 1, 0]]]);
    const mend = await teacher.blockRequests();
    await teacher.sees('This is out of date', '[role=alert]');
    await mend();
    await teacher.seesNoAlert();
  },
);

test('a problem that is changed while it is open is shown anew, and judges nothing', async (server) => {
  const { id, token, hash, results } = await server.problemSet(LIVE);
  const pupil = await server.visitor(hash);
  await begin(pupil);
  await server.ask(`sets/${id}/change`, { problem: 1, stone: 'B2', to_play: 'W' }, token);
  await pupil.pick('B1');
  await pupil.sees(/(The teacher has|You have) changed this problem.*White to play. Kill/);
  assert.deepEqual(await results(), [[SOLVER]]);
});

serverTest.host(
  'the host’s list follows the games, and deletes several before their players’ eyes',
  async (server) => {
    const host = await server.visitor(server.hostHash, { device: PHONE });
    await host.sees('0 games');
    const [black] = await server.friends({ clock: '10m' });
    await server.localGame({}, 'E5');
    await server.problemSet(LIVE);
    await host.sees('2 games');
    await host.inspect('phone-host');
    await host.page.getByLabel('Select all').last().check();
    await host.press('Delete 2 selected');
    await host.press('Delete');
    await host.sees('0 games');
    await black.sees('This game has been deleted');
    await host.page.getByText('Addresses that have made the most').tap();
    await host.page.getByText('Studies and sets, the largest').tap();
    await host.sees('A set: Week 1');
    await host.inspect('phone-host-makers');
    await host.press('Delete…');
    await host.press('Everything');
    await host.page.getByText('A set: Week 1').waitFor({ state: 'detached' });
  },
);

serverTest.twoDevices(
  'an invitation names its own seat, and another’s link costs nobody theirs',
  async (server) => {
    const { id } = await server.ask('games', { opponent: 'friend' });
    const reissue = async (colour) =>
      (await server.ask(`games/${id}/reissue`, { colour }, server.hostKey)).invitation;
    const [forBlack, forWhite] = [await reissue('B'), await reissue('W')];
    const white = await server.visitor(`#/join/${id}/${forWhite}`, { device: PHONE });
    await white.press('Play as White');
    await white.sees('Invite a friend');
    const { token } = await server.ask(`games/${id}/join`, { invitation: forBlack });
    await white.sees('You play White');
    await white.open(`#/seat/${id}/${token}`);
    await white.sees('This link is to Black’s seat');
    await white.inspect('phone-second-seat');
    await white.press('Play Black here');
    await white.sees('You play Black');
    await white.press('Switch to White');
    await white.sees('You play White');

    await white.press('My games');
    await white.press('Delete');
    await white.sees('the other player keeps it', 'dialog');
    await white.press('Delete');
    await white.sees('You have no game', 'p:visible');
    await white.open(`#/game/${id}`);
    await white.sees('You play White');
  },
);

test('the page works without what iOS 15 lacks, and an older browser is told so', async (server) => {
  const lacking = (what) => ({ before: (page) => page.addInitScript(`delete ${what}`) });
  const player = await server.visitor(
    '',
    lacking('AbortSignal.timeout, delete window.SharedWorker'),
  );
  await player.press('Two at this screen');
  await player.play('E5');
  const older = await server.visitor('', lacking('window.HTMLDialogElement'));
  const least = IS_SITE ? '16.4' : '15.4';
  await older.sees(
    new RegExp(`^This browser is too old for tengen.* It needs Safari or iOS ${least}`),
  );
});
