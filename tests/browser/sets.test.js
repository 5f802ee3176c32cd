// A teacher sets problems, and pupils solve them.
import assert from 'node:assert/strict';

import { DEVICES, PHONE, serverTest, siteTest, test } from './harness.js';

// The first is a ko, from B1 and then A2. The second has no stones.
const COLLECTION = `(;SZ[19]C[<u>Black</u> to kill]AW[aq:bq][br:dr][ds]AB[ap:cp][cq:eq][er:es];B[bs])(;SZ[19];B[dd])
  (;SZ[19]PL[W]AW[ar:er][as][es]AB[aq:fq][fr][fs])`;

async function makeSet(server, device) {
  const teacher = await server.visitor('#/studies', { device });
  await teacher.press('New set of problems');
  await teacher.box().fill('Week <1>');
  await teacher.press('Make it');
  await teacher.sees('Week <1>', 'h1');
  await teacher.drop(COLLECTION);
  await teacher.sees('2 problems added', '[role=status]');
  await teacher.sees('game 2: it does not set up stones of both colours', '[role=alert]');
  return teacher;
}

/** With one mistake. */
async function solveBoth(pupil, name) {
  await pupil.sees('<u>Black</u> to kill');
  await pupil.sees('Black to play. Kill the marked group.');
  await pupil.play('F1');
  await pupil.sees(/Not quite\..* group is alive/, '[role=status]');
  await pupil.inspect(`${name}-problem`);
  await pupil.press('Try again');
  await pupil.play('B1');
  await pupil.sees('Good so far. White played A1', '[role=status]');
  await pupil.play('A2');
  await pupil.press('Next');
  await pupil.sees('White to play. Save the marked group.');
  await pupil.play('C1');
  await pupil.press('Done');
}

for (const [name, device] of DEVICES)
  siteTest(`a collection is solved by its owner, on a ${name}`, async (site) => {
    const owner = await makeSet(site, device);
    await owner.press('Begin');
    await solveBoth(owner, name);
    await owner.sees('You have solved 2 of 2');
    await owner.inspect(`${name}-own-set`);
  });

for (const [name, device] of DEVICES)
  serverTest.class(`a collection is shared, solved and followed, on a ${name}`, async (server) => {
    const teacher = await makeSet(server, device);
    await teacher.press('Share with pupils');
    const link = await teacher.page.getByLabel('Link for pupils').first().inputValue();
    await teacher.press('Close');

    const pupil = await server.visitor(link, { device });
    await pupil.box().fill('<b>Kim</b>');
    await pupil.inspect(`${name}-set`);
    await pupil.press('Begin');
    await solveBoth(pupil, name);
    await pupil.sees('You have solved 2 of 2');

    await teacher.page.getByRole('img', { name: 'Solved, 0 mistakes', exact: true }).waitFor();
    await teacher.page.getByRole('img', { name: 'Solved, 1 mistake', exact: true }).waitFor();
    await teacher.sees('<b>Kim</b>', '.results');
    await teacher.inspect(`${name}-teacher`);
  });

test('a position from a study becomes a problem, and an answer of unknown is shown as that', async (server) => {
  const teacher = await server.visitor('#/studies');
  await teacher.sees('Drop a record here');
  await teacher.drop('(;SZ[9]AB[ah:eh][ai][ei]AW[ag:fg][fh][fi])');
  await teacher.press('Ask');
  await teacher.pick('B2');
  await teacher.press('Set as a problem');
  await teacher.tick('White');
  await teacher.press('Add');
  await teacher.sees(/White to kill \w2\./);
  await teacher.press('Problem 1');
  await teacher.sees('White to play. Kill the marked group.');

  await teacher.requests.route('try', async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, mark: 'unknown', reason: 'too hard', reply: null } });
  });
  await teacher.play('B1');
  await teacher.sees('This is not counted. Too hard.', '[role=status]');
  assert.equal(await teacher.page.locator('[data-kind=wrong]').count(), 0);
});

test('the teacher is warned of a problem that needs no move, and a pupil can say so', async (server) => {
  const { id, token } = await server.ask('sets', {});
  await server.ask(`sets/${id}/upload`, '(;SZ[9]AB[ah:eh][ai][ci][ei]AW[ag:fg][fh][fi])', token);
  await server.ask(`sets/${id}/change`, { problem: 1, stone: 'B2', to_play: 'B' }, token);
  const teacher = await server.visitor(`#/set/${id}/key/${token}`, { device: PHONE });
  await teacher.sees('See the warning below for problem 1.');
  await teacher.sees('no move is needed', '.problem-list');
  await teacher.inspect('phone-teacher-warned');
  await teacher.press('Problem 1');
  await teacher.play('G2');
  await teacher.sees('Not quite. No move is needed', '[role=status]');
  await teacher.press('Try again');
  await teacher.press('No move is needed');
  await teacher.sees('Right!', '[role=status]');
});
