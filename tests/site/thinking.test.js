// The workers that think on the static site, and the networks that they think with.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

import { PHONE, siteTest, waitForValue } from '../browser/harness.js';

/** It gives the player to move a lead of 10 points in any position. */
const CONTRARY_MODEL = execFileSync(
  'python3',
  ['-B', '-c', 'import models, sys; sys.stdout.buffer.write(models.contrary_model())'],
  { cwd: fileURLToPath(new URL('../cli', import.meta.url)) },
);

const jobWorkers = ({ page }) => page.workers().filter((worker) => /job-thread/.test(worker.url()));

siteTest('a network from a file is used and kept', { isPersistent: true }, async (site) => {
  const { id } = await site.study('(;SZ[9]KM[7];B[ee])');
  const ownerOfStone = async () =>
    Math.sign((await site.ask(`studies/${id}/analyse`, { key: 1, time: 0.05 })).ownership[40]);
  const visitor = await site.visitor('', { device: PHONE });
  const load = (buffer) =>
    visitor.page
      .locator('dialog[open] input[type=file]')
      .setInputFiles({ name: 'model.txt.gz', mimeType: 'application/gzip', buffer });
  await visitor.press('This device');
  await visitor.sees('its built-in network', 'dialog');
  await load(CONTRARY_MODEL.subarray(0, 100));
  await visitor.sees('The model is truncated', 'dialog .error');
  assert.equal(await ownerOfStone(), 1);
  await load(CONTRARY_MODEL);
  await visitor.sees('The computer thinks with contrary', 'dialog');
  await visitor.inspect('site-device');
  assert.equal(await ownerOfStone(), -1); // it takes every stone for dead

  await site.restartBrowser();
  assert.equal(await ownerOfStone(), -1);
  const again = await site.visitor();
  await again.press('This device');
  await again.press('Use the built-in one');
  await again.sees('its built-in network', 'dialog');
  assert.equal(await ownerOfStone(), 1);
});

siteTest('a dialog that is opened before the first screen has come stays open', async (site) => {
  let release;
  const before = async (_, visitor) => (release = await visitor.delayRequests('server'));
  const visitor = await site.visitor('', { before });
  await visitor.press('This device');
  await visitor.sees('its built-in network', 'dialog');
  assert.equal(await visitor.page.locator('main').innerHTML(), '');
  release();
  await visitor.sees('Play Go');
  assert.equal(await visitor.page.locator('dialog[open]').count(), 1);
  await visitor.open('#/games');
  await visitor.page.locator('dialog').waitFor({ state: 'detached' });
});

siteTest('taking a move back ends the worker that thinks about it', async (site) => {
  const visitor = await site.visitor();
  await visitor.choose({ level: '10' });
  await visitor.press('Play the computer');
  await visitor.page.locator('.playable').waitFor();
  // A worker that never answers stands for a search that is still going on.
  const silence = { type: 'text/javascript', body: 'onmessage = () => { for (;;); };' };
  site.host.intercept = (name) => (name.endsWith('job-thread.js') ? silence : undefined);
  await visitor.play('E5');
  await waitForValue(() => jobWorkers(visitor).length, 1);
  await visitor.press('Undo');
  await waitForValue(() => jobWorkers(visitor).length, 0);
  site.host.intercept = () => {};
  await visitor.play('C3');
  await waitForValue(async () => (await visitor.stones()).split(' ').length, 2);
});

siteTest('a review is shared among as many workers as there are cores', async (site) => {
  const visitor = await site.visitor('#/studies');
  const cores = Math.min(4, await visitor.page.evaluate('navigator.hardwareConcurrency'));
  await visitor.sees('Drop a record here');
  await visitor.drop('(;SZ[5]KM[0.5];B[cc];W[aa];B[cb];W[ee])');
  await visitor.press('Review');
  await visitor.sees(/The largest mistakes:|No mistake was found/);
  assert.ok(jobWorkers(visitor).length >= cores);
});

siteTest('a computer whose worker cannot start says so, and moves once it can', async (site) => {
  const visitor = await site.visitor();
  site.host.intercept = (name) => (name.endsWith('job-thread.js') ? { status: 404 } : undefined);
  await visitor.press('Play the computer');
  await visitor.play('E5');
  await visitor.sees('The computer cannot think', '.notice');
  site.host.intercept = () => {};
  await waitForValue(async () => (await visitor.stones()).split(' ').length, 2);
  await visitor.page.locator('.notice:empty').waitFor({ state: 'attached' });
});

siteTest('a network that is slow to come is named as the cause, until it has', async (site) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.host.intercept = (name) => (name.endsWith('network.bin') ? held : undefined);
  const visitor = await site.visitor();
  await visitor.press('Play the computer');
  await visitor.play('E5');
  await visitor.sees('The computer waits for its network', '.notice');
  release();
  await waitForValue(async () => (await visitor.stones()).split(' ').length, 2);
  await visitor.page.locator('.notice:empty').waitFor({ state: 'attached' });
});
