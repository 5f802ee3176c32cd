// Measures the static site as on a phone: node bench/site.js SITE_FOLDER FILE [SLOWDOWN]
// With an .sgf file it plays some moves and reviews that game. Any other it adds as a collection of
// games on 19x19, and searches.
//
// Chromium's own throttling leaves workers at full speed, and they do all the work. So the whole
// browser is stopped and continued by signals, and runs for one part in SLOWDOWN of the time.
import { readFileSync, readdirSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';

import { chromium } from 'playwright-core';

import { PHONE, findChromium } from '../tests/browser/harness.js';
import { StaticHost } from '../tests/site/static-host.js';

const [folder, file, slowdown = '4'] = process.argv.slice(2);
const RUNNING_TIME = 20; // milliseconds at a stretch
const MOVES = 10;

/** @param {number} start @param {number} [end] */
const seconds = (start, end = performance.now()) => `${((end - start) / 1000).toFixed(2)} s`;

/** Slows a group of processes until the signal aborts. Gives the share of the time that it ran.
 * @param {number} group @param {AbortSignal} signal */
async function slowDown(group, signal) {
  const start = performance.now();
  let ran = 0;
  while (!signal.aborted) {
    const resumed = performance.now();
    await setTimeout(RUNNING_TIME);
    process.kill(-group, 'SIGSTOP');
    ran += performance.now() - resumed;
    await setTimeout(start + ran * Number(slowdown) - performance.now());
    process.kill(-group, 'SIGCONT');
  }
  return ran / (performance.now() - start);
}

/** The resident megabytes of the largest renderer in a group: the page's, with all its workers.
 * @param {number} group */
function rendererMemory(group) {
  const sizes = readdirSync('/proc').map((id) => {
    try {
      const read = (/** @type {string} */ name) => readFileSync(`/proc/${id}/${name}`, 'utf8');
      const isOurs = read('stat').split(') ')[1].split(' ')[2] === `${group}`;
      if (!isOurs || !read('cmdline').includes('--type=renderer')) return 0;
      return Number(read('status').match(/VmHWM:\s*(\d+)/)?.[1]);
    } catch {
      return 0; // it is no process, or has ended
    }
  });
  return Math.round(Math.max(...sizes) / 1024);
}

/** Runs in the page: from now until the board has a stone of White's more. */
async function timeReply() {
  const count = () => document.querySelectorAll('.playable [href="#stone-O"].stone').length;
  const before = count();
  await new Promise((resolve) => addEventListener('click', resolve, { once: true, capture: true }));
  const start = performance.now();
  while (count() <= before) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

/** @param {import('playwright-core').Page} page */
async function measureMoves(page) {
  await page.locator('[name=size][value="19"]').check();
  await page.getByRole('button', { name: 'Play the computer' }).click();
  const times = [];
  for (let i = 0; times.length < MOVES; i++) {
    await page.locator('.playable.accepts-input').waitFor();
    const point = page.locator(
      `.playable [data-point="${'DKQ'[i % 3]}${2 + 2 * Math.floor(i / 3)}"]`,
    );
    const place = await page
      .locator('.playable .board')
      .evaluate(
        (svg, at) => new DOMPoint(...at).matrixTransform(svg.getScreenCTM()).toJSON(),
        [3 + 6 * (i % 3), 17 - 2 * Math.floor(i / 3)],
      );
    if (await point.locator('.stone').count()) continue;
    await page.touchscreen.tap(place.x, place.y);
    const confirm = page.getByRole('button', { name: /^Play [A-T]\d/ });
    await confirm.waitFor();
    const timing = page.evaluate(timeReply);
    await confirm.tap();
    times.push(await timing);
  }
  const [first, ...later] = times;
  console.log(`a move at the default level on 19x19: the first ${seconds(0, first)},`);
  console.log(`  the longest of ${later.length} more ${seconds(0, Math.max(...later))}`);
}

/** @param {import('playwright-core').Page} page */
async function measureReview(page) {
  await page.getByRole('link', { name: 'Study', exact: true }).click();
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByRole('button', { name: 'Review', exact: true }).click();
  const start = performance.now();
  await page.getByText(/The largest mistakes:|No mistake was found/).waitFor();
  const workers = await page.evaluate(() => navigator.hardwareConcurrency);
  console.log(`the review, with ${workers} cores: ${seconds(start)}`);
}

/** Runs in the page. Gives a line for each request. */
async function timeCollection() {
  const main = /** @type {HTMLScriptElement} */ (document.querySelector('script[type=module]'));
  const backend = (await import(new URL('backend.js', main.src).href)).startDeviceBackend();
  /** @type {string[]} */
  const lines = [];
  /** @param {string} what @param {string} path @param {Blob | string} [body] */
  async function time(what, path, body) {
    const start = performance.now();
    const response = await backend.fetch(path, { method: body ? 'POST' : 'GET', body });
    const answer = await response.json();
    if (!response.ok) throw new Error(answer.error);
    lines.push(`${what}: ${Math.round(performance.now() - start)} ms, ${answer.games} games`);
    return answer;
  }
  const upload = await (await fetch('collection')).blob();
  const { id, bytes } = await time('adding it', 'collections', upload);
  lines.push(`its index: ${bytes} bytes`);
  /** @param {string} what @param {Record<number, string>} placed @param {string} area */
  function search(what, placed, area) {
    const stones = Array.from({ length: 361 }, (_, point) => placed[point] ?? '.').join('');
    return time(what, `collections/${id}/search`, JSON.stringify({ board: '19', stones, area }));
  }
  await time('opening and listing it', `collections/${id}/games`);
  await search('a whole board', { 72: 'X', 288: 'O' }, 'A19:T1');
  await search('a corner', { 60: 'X', 43: 'O' }, 'A19:H12');
  await search('a cross-cut anywhere', { 180: 'X', 181: 'O', 199: 'O', 200: 'X' }, 'K10:L9');
  return lines;
}

const host = await new StaticHost(folder).start();
const server = await chromium.launchServer({ executablePath: findChromium() });
const group = server.process().pid ?? 0;
const stop = new AbortController();
const page = await (await chromium.connect(server.wsEndpoint())).newPage(PHONE);
page.setDefaultTimeout(900_000);
const slowing = slowDown(group, stop.signal);
process.on('exit', () => stop.signal.aborted || process.kill(-group, 'SIGKILL'));
try {
  await page.goto(host.url);
  if (file.endsWith('.sgf')) {
    await measureMoves(page);
    await measureReview(page);
  } else {
    host.intercept = (name) => (name === 'collection' ? { body: readFileSync(file) } : undefined);
    console.log((await page.evaluate(timeCollection)).join('\n'));
  }
  console.log(`the most memory of the page's process: ${rendererMemory(group)} MB`);
} finally {
  stop.abort();
  console.log(`the browser ran for ${(100 * (await slowing)).toFixed(1)}% of the time`);
  await server.close();
  await host.stop();
}
