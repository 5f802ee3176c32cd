// <tengen-board> in Chromium, with its script on another origin; and the package through a bundler.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, test } from 'node:test';

import axe from 'axe-core';
import { buildSync } from 'esbuild';
import { chromium } from 'playwright-core';

import { DESKTOP, PHONE, findChromium } from '../browser/chromium.js';
import { PROJECT, write } from './installed.js';

const GAME = `(;GM[1]FF[4]SZ[9]PB[Ann]PW[Bo]KM[6.5]RE[B+R];B[ee]C[<img src=x> Tengen]
  (;W[cc]LB[gg:A]TR[ee];B[gc];W[cg])(;W[gg]C[The other corner]))`;
const THREE_SPACES = '(;GM[1]FF[4]SZ[9]AB[ag][bg][cg][dg][eg][eh][ei]AW[ah][bh][ch][dh][di];B[bi])';
const POLICY =
  "default-src 'self'; script-src * 'wasm-unsafe-eval'; worker-src blob:; img-src 'self' data:";
const TYPES = { '.js': 'text/javascript', '.html': 'text/html; charset=utf-8' };

async function serveProject(headers) {
  const server = createServer(async ({ url }, response) => {
    const body = await readFile(join(PROJECT, url)).catch(() => null);
    response.writeHead(body ? 200 : 404, {
      'Content-Type': TYPES[extname(url)] ?? 'text/plain',
      ...headers,
    });
    response.end(body);
  })
    .listen(0, '127.0.0.1')
    .unref();
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

const site = await serveProject({ 'Content-Security-Policy': POLICY });
const cdn = await serveProject({ 'Access-Control-Allow-Origin': '*' });
const browser = await chromium.launch({ executablePath: findChromium() });
after(() => browser.close());

/** Opens a page, which must have no error. `fetched` has the names of the files that it has asked for. */
async function visit(context, device, body, script = `${cdn}/node_modules/tengen/dist/board.js`) {
  write(
    'page.html',
    `<!doctype html><html lang="en"><title>A page</title><meta name="viewport" content="width=device-width">
    <script type="module" src="${script}"></script><main><h1>A page</h1>${body}</main>`,
  );
  const page = await browser.newPage(device);
  const [errors, fetched] = [[], []];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('request', (request) => fetched.push(request.url().split('/').at(-1)));
  context.after(async () => {
    if (process.env.SHOTS)
      await page.screenshot({
        path: join(
          process.env.SHOTS,
          `element-${context.name.slice(0, 20).replace(/\W+/g, '-')}.png`,
        ),
        fullPage: true,
      });
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(`${site}/page.html`);
  return { page, fetched };
}

const shows = (where, text) => where.getByText(text).first().waitFor();

async function isAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

/** Where a point is on the screen, by its column and its row from the top. */
async function placeOf(board, x, y) {
  await board.scrollIntoViewIfNeeded();
  return board.locator('svg.board').evaluate(
    (svg, at) => {
      const place = new DOMPoint(...at).matrixTransform(svg.getScreenCTM());
      return [place.x, place.y];
    },
    [x, y],
  );
}

test('in a flex row, a board keeps its width whatever the comment', async (context) => {
  const record = `(;SZ[9];B[ee]C[${'A long comment. '.repeat(20)}])`;
  const { page } = await visit(context, DESKTOP, `<p><tengen-board>${record}</tengen-board></p>`);
  await page.locator('main > p').evaluate((row) => (row.style.display = 'flex'));
  const board = page.locator('tengen-board');
  const width = async () => (await board.locator('svg.board').boundingBox()).width;
  await shows(board, 'Black to play.');
  const before = await width();
  await board.getByRole('button', { name: 'One move on' }).click();
  await shows(board, 'A long comment.');
  assert.equal(await width(), before);
  await page.setViewportSize(PHONE.viewport);
  await isAccessible(page);
});

test('records are stepped through by buttons and keys, each by itself', async (context) => {
  write(
    'game.sgf',
    Buffer.from('(;SZ[5])(;CA[ISO-8859-1]SZ[19]PB[Jos\xe9];B[pd];W[dp];B[pp])', 'latin1'),
  );
  const { page, fetched } = await visit(
    context,
    DESKTOP,
    `<tengen-board>${GAME.replace('<', '&lt;')}</tengen-board>
     <tengen-board src="game.sgf" game="2" move="last"></tengen-board>`,
  );
  const [first, second] = await page.locator('tengen-board').all();
  await shows(second, 'José');
  await page.evaluate(() =>
    addEventListener('tengen-move', ({ detail }) => (window.lastMove = detail.move)),
  );
  await first.getByRole('button', { name: 'One move on' }).click();
  await shows(first, '<img src=x> Tengen');
  await first.getByRole('button', { name: 'Line 2: White G3' }).click();
  await shows(first, 'The other corner');
  await page.keyboard.press('Home');
  await shows(first, 'Black to play.');
  assert.equal(await page.evaluate(() => window.lastMove), 0);
  await first.evaluate((board) => board.setAttribute('move', '2'));
  await shows(first, 'White played C7.');
  assert.deepEqual(
    [await first.locator('.stone').count(), await second.locator('.stone').count()],
    [2, 3],
  );
  assert.equal(await page.evaluate(() => document.body.children.length), 1);
  assert.deepEqual(
    fetched.filter((name) => name.endsWith('.js')),
    ['board.js', 'module.js'],
  );
  await isAccessible(page);
});

test('a problem is answered by touch, resists, and fetches the network once', async (context) => {
  const { page, fetched } = await visit(
    context,
    PHONE,
    `<tengen-board problem>${THREE_SPACES}</tengen-board>
    <tengen-board move="1">${GAME.replace('<', '&lt;')}</tengen-board>`,
  );
  const board = page.locator('tengen-board').first();
  await shows(board, 'Black to play. Kill the marked group.');
  await page.touchscreen.tap(...(await placeOf(board, 0, 8)));
  await board.getByRole('button', { name: 'Play A1' }).tap();
  await shows(board, 'White played B1');
  await isAccessible(page);
  await board.getByRole('button', { name: 'Try again' }).tap();
  for (let i = 0; i < 2; i++) await page.touchscreen.tap(...(await placeOf(board, 1, 8)));
  await shows(board, 'Right!');
  assert.equal(fetched.filter((name) => name === 'network.js').length, 1);
});

test('typing answers a problem', async (context) => {
  const { page } = await visit(
    context,
    DESKTOP,
    `<tengen-board problem="kill A2">${THREE_SPACES}</tengen-board>`,
  );
  const board = page.locator('tengen-board');
  await board.getByRole('application').pressSequentially('b1');
  await shows(board.locator('#announcer'), 'B1, empty');
  await page.evaluate(() =>
    addEventListener('tengen-grade', ({ detail }) => (window.grade = detail)),
  );
  await page.keyboard.press('Enter');
  await shows(board, 'Right!');
  assert.equal(await page.evaluate(() => window.grade.mark), 'right');
  await board.getByRole('button', { name: 'Start again' }).click();
  assert.equal(await board.locator('.stone').count(), 12);
  await board.evaluate((element) => element.removeAttribute('problem'));
  await board.getByRole('slider').waitFor();
});

test('a fault is shown, and a change mends it', async (context) => {
  const { page } = await visit(
    context,
    DESKTOP,
    `<tengen-board src="none.sgf"></tengen-board><tengen-board>hello</tengen-board><tengen-board></tengen-board>
    <tengen-board game="2">(;)</tengen-board><tengen-board problem="kill J9">${THREE_SPACES}</tengen-board>`,
  );
  const boards = await page.locator('tengen-board').all();
  for (const [i, text] of [/status 404/, /record/, /has no record/, /no game 2/, /J9/].entries())
    await shows(boards[i].getByRole('alert'), text);
  await boards[1].evaluate((board) => (board.textContent = '(;SZ[5]C[Mended])'));
  await shows(boards[1], 'Mended');
});

test('a bundle plays, counts and shows a game', async (context) => {
  const entry = write(
    'app.js',
    `import { Game } from 'tengen';
    import 'tengen/board';
    const game = new Game({ board: 5, rules: 'chinese', komi: 0 });
    game.play('C3');
    game.count().then(({ result }) => (document.querySelector('tengen-board').textContent = game.toRecord({ C: result })));`,
  );
  buildSync({ entryPoints: [entry], bundle: true, outfile: join(PROJECT, 'bundle.js') });
  const { page } = await visit(context, DESKTOP, '<tengen-board></tengen-board>', 'bundle.js');
  await shows(page.locator('tengen-board .comment'), 'B+25');
});
