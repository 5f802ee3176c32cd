// Several tabs on one device's store, and tabs that end or stand still without warning.
import assert from 'node:assert/strict';

import { siteTest, waitForValue } from '../browser/harness.js';

async function startGame(site, button, options) {
  const visitor = await site.visitor('', options);
  await visitor.press(button);
  await visitor.page.locator('.playable').waitFor();
  return visitor;
}

async function secondTab(site, first, options) {
  const tab = await site.visitor(`#/game/${first.gameId}`, options);
  await tab.page.locator('.playable.accepts-input').waitFor();
  return tab;
}

siteTest('two tabs play in one game, and either goes on when the other is closed', async (site) => {
  const first = await startGame(site, 'Two at this screen');
  const second = await secondTab(site, first);
  await first.play('C3');
  await second.at('C3', '.stone').waitFor();
  await second.play('G7');
  await first.at('G7', '.stone').waitFor();
  await second.page.close();
  await first.play('E5');
  const third = await secondTab(site, first);
  await first.page.close();
  await third.play('D4');
  await third.page.reload();
  await waitForValue(() => third.stones(), 'C3 D4 E5 G7');
});

siteTest('a tab takes over from one that stands still, which then catches up', async (site) => {
  const follower = await startGame(site, 'Two at this screen');
  const leader = await secondTab(site, follower);
  await leader.play('C3');
  await follower.at('C3', '.stone').waitFor();
  const session = await site.context.newCDPSession(leader.page);
  await session.send('Debugger.enable');
  await session.send('Debugger.pause');
  await follower.play('G7');
  await session.send('Debugger.resume');
  await leader.at('G7', '.stone').waitFor();
  await leader.play('E5');
  await waitForValue(() => follower.stones(), 'C3 E5 G7');
});

/** Runs in a tab: tries to play each point, as fast as it can. Gives those that were accepted. */
async function playAll([backendUrl, id, token, points]) {
  const backend = (await import(backendUrl)).startDeviceBackend();
  const accepted = [];
  for (const point of points) {
    const { stamp } = await (await backend.fetch(`games/${id}`, { method: 'GET' })).json();
    const body = JSON.stringify({ point, stamp });
    const answer = await backend.fetch(`games/${id}/play`, { method: 'POST', body, token });
    if (answer.ok) accepted.push([(await answer.json()).moves, point]);
    else if ((await answer.json()).code !== 'stale') throw new Error(`${answer.status}`);
  }
  return accepted;
}

siteTest('two services that do not know of each other lose no move of a game', async (site) => {
  const { id, token } = await site.localGame({ board: '19' });
  await site.closeAskingTab();
  const tabs = [];
  for (const row of [3, 15]) {
    const page = await site.context.newPage();
    await page.addInitScript('BroadcastChannel.prototype.postMessage = () => {}');
    await page.goto(new URL('/outside-the-site', site.url).href);
    tabs.push([page, [...'ABCDEFGHJKLMNOPQRST'].map((column) => column + row)]);
  }
  const lists = await Promise.all(
    tabs.map(([page, points]) => page.evaluate(playAll, [site.backendUrl, id, token, points])),
  );
  const accepted = lists.flat().sort(([a], [b]) => a - b);
  assert.ok(accepted.length >= 19); // a move is stale only because one of the other's was accepted
  const { steps } = await site.ask(`games/${id}/history`);
  const stored = steps.filter(({ move }) => move).map(({ number, move }) => [number, move.point]);
  assert.deepEqual(stored, accepted);
});

siteTest('a tab is killed while the computer thinks', { isPersistent: true }, async (site) => {
  const visitor = await site.visitor();
  await visitor.choose({ level: '10' });
  await visitor.press('Play the computer');
  await visitor.page.locator('.playable').waitFor();
  // The computer cannot move without its network, so it is surely still thinking.
  site.host.intercept = (name) => (name.endsWith('network.bin') ? { status: 503 } : undefined);
  await visitor.play('E5');
  await visitor.sees('The computer waits for its network', '.notice');
  await visitor.kill();
  await site.restartBrowser();
  site.host.intercept = () => {};
  const again = await site.visitor('#/games');
  await again.page.locator('.games a').click();
  await again.at('E5', '.stone').waitFor();
  await waitForValue(async () => (await again.stones()).split(' ').length, 2);
});

/** Runs in the page: it stands still for good as soon as a stone is shown as played there. */
function haltAtStone(point) {
  new MutationObserver(() => {
    if (!document.querySelector(`.playable [data-point="${point}"] .stone`)) return;
    console.log('halted');
    for (;;);
  }).observe(document.body, { subtree: true, childList: true });
}

siteTest('a move is stored by the time that it is shown', { isPersistent: true }, async (site) => {
  const visitor = await startGame(site, 'Two at this screen');
  const { gameId } = visitor;
  await visitor.page.evaluate(haltAtStone, 'C3');
  const halted = visitor.page.waitForEvent('console', (message) => message.text() === 'halted');
  visitor.pick('C3').catch(() => {});
  await halted;
  await visitor.page.close();
  assert.equal((await site.ask(`games/${gameId}`)).last.point, 'C3');
});

siteTest('a tab is killed with a move on its way, which is then played once', async (site) => {
  const survivor = await startGame(site, 'Two at this screen');
  const doomed = await secondTab(site, survivor);
  await doomed.pick('C3');
  await doomed.kill();
  await survivor.page.reload();
  await survivor.page.locator('.playable.accepts-input').waitFor();
  await survivor.play('G7');
  const { steps } = await site.ask(`games/${survivor.gameId}/history`);
  const moves = steps.flatMap(({ move }) => (move ? `${move.colour} ${move.point}` : []));
  assert.match(moves.join(), /^(B C3,W G7|B G7)$/);
});

siteTest('a tab whose service cannot start says so, and goes on once it can', async (site) => {
  const isWorker = (name) => name.endsWith('service-thread.js');
  site.host.intercept = (name) => (isWorker(name) ? { status: 404 } : undefined);
  const visitor = await site.visitor();
  await visitor.sees('A part of tengen could not be downloaded');
  site.host.intercept = () => {};
  await visitor.press('Two at this screen');
  await visitor.play('E5');
});
