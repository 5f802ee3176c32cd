// Collections in the browser: adding and browsing one, exploring it from a study, and known play.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

import { tarOf } from '../../web/collections/tar.js';
import { DEVICES, serverTest, test, waitForValue } from './harness.js';

function record(black, white, date, event, result, moves, size = 19) {
  const nodes = moves.split(' ').map((point, i) => `;${'BW'[i % 2]}[${point}]`);
  const info = `PB[${black}]PW[${white}]DT[${date}]EV[${event}]RE[${result}]`;
  return `(;SZ[${size}]CA[UTF-8]${info}${nodes.join('')})`;
}

// The first three have R16, P17 and Q15: as they are, in the opposite corner, and with the colours
// swapped. In the third the answer is tenuki. The small games make the list longer than a page.
const GAMES = [
  record('Ann', 'Bo', '2001-01-01', 'Cup', 'B+R', 'qd oc pe lc jj'),
  record('Bo', 'Ann', '2002-01-01', 'Cup', 'W+R', 'cp eq do hq jk'),
  record('Cy', 'Ann', '2003-01-01', 'League', 'W+R', 'jj qd oc pe jk nd'),
  record('Ann', 'Cy', '2003-02-01', 'Cup', 'B+R', 'qd od jj'),
  record('本因坊', '<b>Di</b> Jr.', '1850', 'Castle/Game', 'B+2', 'pd jj'),
  ...Array.from({ length: 20 }, (_, i) => record('Ed', 'Flo', 1970 + i, 'Club', 'W+1', 'ee', 9)),
];

const FILES = GAMES.map((text, i) => [`games/${i}.sgf`, new Blob([text])]);
const archiveOf = async (files) => gzipSync(await (await tarOf(files)).arrayBuffer());
const ARCHIVE = await archiveOf(FILES);

/** Writes files into a folder that lasts as long as the test. */
function folderOf(files, context) {
  const folder = mkdtempSync(join(tmpdir(), 'tengen-'));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Waits until the elements have these texts. */
const seesAll = ({ page }, selector, texts) =>
  waitForValue(async () => {
    const found = await page.locator(selector).allInnerTexts();
    return found.map((text) => text.replace(/\s+/g, ' ').trim());
  }, texts);

const seesMoves = (visitor, ...rows) => seesAll(visitor, '.continuations li:not(.head)', rows);

async function activate({ page, device }, selector) {
  const element = page.locator(selector).first();
  await (device.hasTouch ? element.tap() : element.click());
}

/** With the mouse or a finger, between two places of the board in its own units. */
async function drag({ page, device }, ...ends) {
  const [from, to] = await page.locator('.playable .board').evaluate((svg, places) => {
    const onScreen = (place) => new DOMPoint(...place).matrixTransform(svg.getScreenCTM());
    return places.map(onScreen).map(({ x, y }) => ({ x, y }));
  }, ends);
  if (!device.hasTouch) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    return page.mouse.up();
  }
  const screen = await page.context().newCDPSession(page);
  const steps = { touchStart: [from], touchMove: [to], touchEnd: [] };
  for (const [type, touchPoints] of Object.entries(steps))
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
}

for (const [name, device] of DEVICES)
  test(`a corner is explored and a game opened, on a ${name}`, async (server) => {
    const user = await server.visitor('#/studies', { device });
    const { page } = user;
    await user.press('Collections');
    const file = { name: 'club.tar.gz', mimeType: 'application/gzip', buffer: ARCHIVE };
    await page.getByLabel('Choose files').setInputFiles(file);
    await user.sees('Added club, with 25 games.');
    await activate(user, '.kept a');
    await user.press('Explore');
    await user.sees('5 of 5 games in club. Black won 60%.');
    await user.assertInSight('.tabs > :last-child', '.area-tools', 'button.continuation');

    if (device.hasTouch) await user.press('Select');
    await drag(user, [18, 0], [10, 8]);
    await page.waitForURL(/explore-L19-T11$/);
    await activate(user, 'button.continuation:has-text("Black R16")');
    await seesMoves(
      user,
      'A White P17 3 times, won 33% Ann 1, Bo 1, Cy 1',
      'B White P16 1 times, won 0% Cy 1',
    );
    await user.pick('P17');
    await seesMoves(user, 'A Black Q15 3 times, won 67% Ann 2, Bo 1');
    await activate(user, 'button.continuation');
    await seesMoves(
      user,
      'A White M17 2 times, won 50% Ann 1, Bo 1',
      'B Black O16 1 times, won 100% 100% after tenuki · Ann 1',
      'White Tenuki 1 times, won 0%',
    );
    assert.equal(await user.stones(), 'P17 Q15 R16');
    await user.inspect(`${name}-explore`);

    await user.press('Options');
    await user.box('Dates').fill('2002-2003');
    await page.keyboard.press('Enter');
    await user.sees('2 of 3 games in club, 2002..2003.');
    assert.deepEqual((await user.download('Download as SGF')).match(/DT\[\d+/g), [
      'DT[2003',
      'DT[2002',
    ]);
    await activate(user, '.collection-games a:has-text("2002")');
    await user.sees('Bo – Ann', 'h1');
    await user.sees('3. Black played D5');
    assert.match(page.url(), /moves-A9-J1$/);
    await page.locator('.area-frame').waitFor({ state: 'attached' });

    await page.goBack();
    await user.sees('2 of 3 games in club, 2002..2003.');
    await user.pick('O16'); // Black's, though White is to move
    await user.sees('5. Black played O16');
    await seesAll(user, '.collection-games a', [
      'CyAnn Move 6 · colours swapped · 2003-01-01 · W+R · League',
    ]);
  });

test('a folder is added, browsed and deleted', async (server, context) => {
  const long = `${'棋'.repeat(40)}.sgf`;
  const folder = folderOf(
    {
      ...Object.fromEntries(GAMES.slice(0, 3).map((text, i) => [`Mine/a/${i}.sgf`, text])),
      'Mine/more.tar.gz': await archiveOf(FILES.slice(3)),
      [`Mine/${long}`]: 'Dear reader',
      'Mine/.git/0.sgf': GAMES[0],
      'Mine/photo.jpg': GAMES[0],
    },
    context,
  );
  const user = await server.visitor('#/studies');
  const { page } = user;
  await user.sees('Drop a record here');
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [join(folder, 'Mine')], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await browser.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
  await user.sees(`Added Mine, with 25 games. 1 could not be read. That is Mine/${long}`);
  await page.getByLabel('Choose a folder').setInputFiles(join(folder, 'Mine/a'));
  await user.sees('Added a, with 3 games.');
  await user.inspect('collections');

  await activate(user, '.kept a:has-text("Mine")');
  await user.press('Older');
  await user.sees('21–25 of 25');
  await page.getByRole('searchbox').fill('di');
  await seesAll(user, '.group-list a', ['<b>Di</b> Jr. 1']);
  await activate(user, '.group-list a');
  await seesAll(user, '.collection-games a', ['本因坊<b>Di</b> Jr. 1850 · B+2 · Castle/Game']);
  await page.goBack();
  await user.sees('21–25 of 25');
  await user.press('Events');
  await user.press('Cup 3');
  await user.sees('3 games', 'h2');
  await user.press('Years');
  await seesAll(user, '.group-list a', ['2003 1', '2002 1', '2001 1']);
  await user.press('2003 1');
  await seesAll(user, '.collection-games a', ['AnnCy 2003-02-01 · B+R · Cup']);
  await user.inspect('collection');
  await user.press('Do not narrow to Cup');
  await user.sees('2 games', 'h2');

  await user.press('Collections');
  await activate(user, '.kept li:has-text("Mine") button');
  await user.press('Delete');
  await seesAll(user, '.kept strong', ['a']);
  await page.reload();
  await seesAll(user, '.kept strong', ['a']);
});

test('what is too large for a study is added, and games do not pile up', async (server) => {
  const user = await server.visitor('#/studies');
  const { page } = user;
  await user.sees('Drop a record here');
  await user.drop(gzipSync(GAMES.join('') + ' '.repeat(17 << 20)));
  await user.sees('Added file, with 25 games.');
  const hash = await page.locator('.kept a').getAttribute('href');
  /** Returns the id of its study. */
  async function openGame(index) {
    await page.evaluate((to) => location.assign(to), `${hash}/game/${index}/1`);
    await page.waitForURL(/#\/study\//);
    await page.locator('main:not([aria-busy]) .playable').waitFor();
    return page.url().match(/study\/(\w+)/)[1];
  }
  const edited = await openGame(0);
  await user.play('A1');
  const looked = await openGame(1);
  assert.equal(await openGame(1), looked);
  for (let index = 2; index < 12; index++) await openGame(index);
  await waitForValue(() => page.evaluate(`localStorage['tengen.study.${looked}']`), undefined);
  assert.equal((await server.send(`studies/${looked}`, { method: 'GET' })).status, 404);
  assert.equal(await openGame(0), edited);
  await user.press('Study');
  await seesAll(user, '.page > .kept strong', ['Ann – Bo']);
  assert.equal(await page.locator('details .kept li').count(), 10);

  await user.press('Collections');
  await user.sees('Drop an archive');
  await user.delayRequests('collections');
  await user.drop(GAMES[0]);
  await user.press('Cancel');
  await user.sees('Cancelled.');

  await user.press('My games');
  assert.doesNotMatch(await user.download('Back up'), /collection/);
  await user.sees('holds 1 study', 'dialog');
});

test('a review says where known play ended, and no stale answer shows', async (server) => {
  const mine = record('Me', 'You', '2020', '', '', 'qd oc pe aa bb');
  const { owner: user, id } = await server.owner(mine, '0/explore');
  const { page, requests } = user;
  await user.press('Add a collection');
  await user.sees('Drop an archive');
  await user.drop(GAMES.join(''));
  await user.sees('Added file, with 25 games.');
  await user.open(`#/study/${id}/0/review`);
  await user.sees("The game left known play at move 4, White's A19.");
  await user.press('Explore there');
  await seesMoves(user, 'A White M17 2 times, won 50% Ann 1, Bo 1');

  const asked = [];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await requests.route('search', (route) => {
    asked.push(route.request().postDataJSON().stones.replaceAll('.', ''));
    held.then(() => route.continue()).catch(() => {});
  });
  await page.evaluate(() => {
    for (const key of ['End', 'Home', 'ArrowRight', 'ArrowRight'])
      dispatchEvent(new KeyboardEvent('keydown', { key }));
  });
  await waitForValue(() => asked, ['OX']);
  assert.equal(await page.locator('.continuation, .tile').count(), 0);
  await page.keyboard.press('ArrowLeft');
  await waitForValue(() => asked, ['OX', 'X']);
  release();
  await user.sees('3 of 5 games');

  await user.press('Select');
  for (const point of ['N18', 'S12']) await page.keyboard.type(`${point}\n`);
  await page.waitForURL(/explore-N18-S12$/);

  await user.open(`#/study/${(await server.study(mine)).id}/1/explore`);
  await user.sees('Make my own copy');
  await activate(user, 'button.continuation:has-text("P16")');
  await user.sees('make your own copy to change it', '[role=alert]');
  await user.open(`#/study/${(await server.ask('studies', { board: 'torus:5' })).id}/0/explore`);
  await user.sees('Only positions on a plain grid');
});

serverTest.host('the host offers a collection to all', async (server, context) => {
  const folder = folderOf({ 'club.tar.gz': ARCHIVE }, context);
  await server.stop('SIGTERM');
  await server.start('--collection', join(folder, 'club.tar.gz'));
  const user = await server.visitor('#/collections');
  await user.sees('25 games · offered by the host');
  assert.equal(await user.page.locator('.kept button').count(), 0);
});
