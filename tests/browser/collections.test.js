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
    await drag(user, [2, 4], [2, 8]);
    await page.waitForURL(/\/0\/explore-C15-C11$/);
    if (device.hasTouch) await user.press('Select');
    await drag(user, [18, 0], [10, 8]);
    await page.waitForURL(/explore-L19-T11$/);
    await activate(user, 'button.continuation:has-text("Black R16")');
    await seesMoves(
      user,
      'A White P17 3 times, won 33% Ann 1, Bo 1, Cy 1',
      'B White P16 1 time, won 0% Cy 1',
    );
    await user.pick('P17');
    await seesMoves(user, 'A Black Q15 3 times, won 67% Ann 2, Bo 1');
    await activate(user, 'button.continuation');
    await seesMoves(
      user,
      'A White M17 2 times, won 50% Ann 1, Bo 1',
      'B Black O16 1 time, won 100% 100% after tenuki · Ann 1',
      'White Tenuki 1 time, won 0%',
    );
    assert.equal(await user.stones(), 'P17 Q15 R16');
    await user.assertInSight('.continuations li:nth-child(3)');
    await user.inspect(`${name}-explore`);

    await user.press('Options');
    await user.box('Dates').fill('1990s');
    await page.keyboard.press('Enter');
    await user.sees(/1990s|date/, '.summary');
    assert.equal(await page.locator('.found button').count(), 0);
    await user.box('Dates').fill('2002-2003');
    await page.keyboard.press('Enter');
    await user.sees('2 of 3 games in club, 2002..2003.');
    await user.assertInSight('.summary');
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
  await user.sees(`Added Mine, with 25 games. 1 could not be read. That is Mine/${long}`, '.error');
  await page.getByLabel('Choose a folder').setInputFiles(join(folder, 'Mine/a'));
  await user.sees('Added a, with 3 games.', '.note');
  await user.inspect('collections');

  await activate(user, '.kept a:has-text("Mine")');
  await user.press('Older');
  await user.sees('21–25 of 25');
  await page.getByRole('searchbox').fill('di');
  await seesAll(user, '.group-list a', ['<b>Di</b> Jr. 1']);
  await activate(user, '.group-list a');
  await seesAll(user, '.collection-games a', ['本因坊<b>Di</b> Jr. 1850 · B+2 · Castle/Game']);
  await user.press('Explore');
  await user.sees('1 of 1 game in Mine, <b>Di</b> Jr. Black');
  await seesAll(user, '.continuation.head', ['Move Times Won 1850']);
  const setUp = page.url().match(/study\/\w+/)[0];
  await user.press('Edit');
  await user.tick('Black');
  await user.play('K10');
  await page.goBack();
  await user.sees('1 game', '.chips h2');
  await user.press('Explore');
  await user.sees('1 of 1 game');
  assert.doesNotMatch(page.url(), RegExp(setUp));
  await user.press('Options');
  await user.box('Player').fill('Nobody');
  await page.keyboard.press('Enter');
  await user.sees('Mine has no games on 19×19 that match Nobody.');
  await page.getByLabel('Only these colours').check();
  await page.goBack();
  await user.sees('1 game', '.chips h2');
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
  await user.press('Explore');
  await user.sees('1 of 1 game in Mine, Cup, 2003.');
  assert.equal(await page.locator('[name=same_colours]').isChecked(), false);

  const other = await server.visitor(page.url(), { sameAs: user });
  await other.press('Options');
  await other.page.getByLabel('Collection').selectOption({ label: 'a' });
  await other.sees('3 of 3 games in a.');
  await user.press('Upper right corner');
  await page.waitForURL(/explore-L19-T11$/);
  await user.sees('1 of 1 game in Mine, Cup, 2003.');
  await other.page.getByLabel('Collection').selectOption({ label: 'Mine' });
  await other.sees('5 of 5 games in Mine.');
  await page.goBack();
  await user.press('Do not narrow to Cup');
  await user.sees('2 games', 'h2');

  await user.press('Collections');
  await activate(user, '.kept li:has-text("Mine") button');
  await user.press('Delete');
  await seesAll(user, '.kept strong', ['a']);
  await page.reload();
  await seesAll(user, '.kept strong', ['a']);
  await other.press('Lower left corner');
  await other.press('Look for another collection');
  await other.sees('Mine is no longer here, so a is searched.');
  await other.page.reload();
  await other.sees('games in a.');
  assert.equal(await other.page.locator('.explore .note').textContent(), '');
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
  const other = await server.visitor(`${hash}/game/1/1`, { sameAs: user });
  await other.sees('Bo – Ann', 'h1');
  await page.bringToFront();
  const returnedTo = await openGame(2);
  const looked = await openGame(3);
  await page.goBack();
  await user.sees('Cy – Ann', 'h1');
  await user.open(`${hash}/board/7x7`);
  await user.sees('file has no games on 7×7.');
  for (let index = 4; index < 13; index++) await openGame(index);
  await waitForValue(() => page.evaluate(`localStorage['tengen.study.${looked}']`), undefined);
  assert.equal((await server.send(`studies/${looked}`, { method: 'GET' })).status, 404);
  assert.equal(await openGame(2), returnedTo);
  assert.equal(await openGame(0), edited);
  await server.ask(`studies/${other.page.url().match(/study\/(\w+)/)[1]}`);
  await user.press('Study');
  await seesAll(user, '.page > .kept strong', ['Ann – Bo']);
  assert.equal(await page.locator('details .kept li').count(), 11);

  await user.press('Collections');
  await user.sees('Drop an archive');
  await user.delayRequests('collections');
  await user.drop(GAMES[0]);
  await user.press('Cancel');
  await user.sees('Cancelled.');

  await user.press('My games');
  assert.doesNotMatch(await user.download('Back up'), /collection|open-study/);
  await user.sees('holds 1 study', 'dialog');
});

test('a review says where known play ended, and no stale answer shows', async (server) => {
  const mine = record('Me', 'You', '2020', '', '', 'qd oc pe aa bb');
  const { owner: user, id } = await server.owner(mine, '0/explore');
  const { page, requests } = user;
  await user.sees('Add a collection', '.explore a:visible');
  await user.drop(ARCHIVE);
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

test('several files and a shared link give collections, and a ko is explored', async (server) => {
  const ko = '(;SZ[19]AB[pd][oe][pf]AW[qd][re][qf][pe]PL[B];B[qe]';
  const games = [`${ko};W[aa];B[ab];W[pe])`, GAMES[0]];
  const shared = await server.ask('collections?name=Shared', GAMES[1]);
  const user = await server.visitor(`#/collections/${shared.id}`);
  const { page } = user;
  await user.sees('Shared', 'h1');
  await user.press('Study');
  await user.sees('Drop a record here');
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    texts.forEach((text, i) => transfer.items.add(new File([text], `${i}.sgf`)));
    return transfer;
  }, games);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await user.sees('Added 2 files, with 2 games.');
  await user.sees('Shared', '.kept');

  await user.press('Study');
  await user.sees('Drop a record here');
  await user.drop(`${ko})${games[0]}`);
  await user.sees('This is game 1 of 2');
  const study = page.url().match(/#\/study\/\w+/)[0];
  await user.press('Add as a collection');
  await user.sees('Added file, with 2 games.');

  await user.open(`${study}/1/explore-P16-S14`);
  await activate(user, 'button.continuation:has-text("Needs a ko threat")');
  await user.sees('first play a move for each side outside the rectangle', '[role=alert]');
  await activate(user, 'button.continuation:has-text("White Tenuki")');
  await user.sees('2. White passed');
  await user.sees(/Q15(?!.*ko threat)/, 'button.continuation');
  await user.pick('Q15'); // Black passes first
  await user.sees('4. White played Q15');
});

serverTest.host('the host offers a collection to all', async (server, context) => {
  const folder = folderOf({ 'club.tar.gz': ARCHIVE }, context);
  await server.stop('SIGTERM');
  await server.start('--collection', join(folder, 'club.tar.gz'));
  const user = await server.visitor('#/collections');
  await user.sees('25 games · offered by the host');
  assert.equal(await user.page.locator('.kept button').count(), 0);
});
