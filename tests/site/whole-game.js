// One visit to the site by real clicks and keys, for any browser that takes WebDriver's actions.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

import { PATIENCE, waitForValue } from '../browser/waiting.js';
import { StaticHost } from './static-host.js';

export const WINDOW = { width: 1280, height: 800 };

const [BACKSPACE, TAB, END] = ['\uE003', '\uE004', '\uE010'];

// 本因坊 and 秀策, in Shift JIS. Black's first move, in the corner, throws the game away.
const RECORD = Buffer.concat([
  Buffer.from('(;CA[Shift_JIS]SZ[5]KM[0.5]PB['),
  Buffer.from('967b88f69656', 'hex'),
  Buffer.from(']PW['),
  Buffer.from('8f478df4', 'hex'),
  Buffer.from('];B[aa];W[cc];B[ae])'),
]);

/** Runs in the page: the text of the first element that is shown and matches, and its middle if a
 * click there would reach it. */
function find(selector, pattern) {
  const element = [...document.querySelectorAll(selector)].find(
    (each) => each.getClientRects().length && new RegExp(pattern).test(each.textContent.trim()),
  );
  if (!element) return null;
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
  const takesClick = !element.disabled && element.contains(document.elementFromPoint(x, y));
  return { text: element.textContent.trim(), place: takesClick ? { x, y } : null };
}

/** Runs in the page: where a point is, by the letters and numbers at the board's edge. */
function placeOf(name) {
  const captions = [...document.querySelectorAll('.playable .captions text')];
  const at = (text, axis) => captions.find((c) => c.textContent === text).getAttribute(axis) / 50;
  const { x, y } = new DOMPoint(at(name[0], 'x'), at(name.slice(1), 'y')).matrixTransform(
    document.querySelector('.playable .board').getScreenCTM(),
  );
  return { x: Math.round(x), y: Math.round(y) };
}

/** Runs in the page. */
function collectErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => window.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.errors.push(`${reason}`));
}

/** Runs in the page: adds a collection and asks it for a game, with a backend of its own. */
function addCollection(bytes) {
  const main = document.querySelector('script[type=module]').src;
  const work = import(new URL('backend.js', main)).then(async ({ startDeviceBackend }) => {
    const backend = startDeviceBackend();
    const body = new Blob([Uint8Array.from(bytes)]);
    const added = await (await backend.fetch('collections', { method: 'POST', body })).json();
    if (added.error) return added.error;
    return (await backend.fetch(`collections/${added.id}/games`, { method: 'GET' })).text();
  });
  work.catch(String).then((text) => (window.collectionAnswer = text));
}

class Player {
  #browser;

  constructor(browser) {
    this.#browser = browser;
  }

  run(code, ...values) {
    return this.#browser.evaluate(`(${code})(...${JSON.stringify(values)})`);
  }

  async #waitFor(selector, pattern, part) {
    for (const end = Date.now() + PATIENCE; Date.now() < end; await setTimeout(100)) {
      const found = (await this.run(find, selector, pattern.source))?.[part];
      if (found) return found;
    }
    const text = await this.run(() => document.body.innerText);
    return assert.fail(`there is no ${selector} with ${pattern} in:\n${text}`);
  }

  /** Gives all of that element's text. */
  sees(pattern, selector = 'main') {
    return this.#waitFor(selector, pattern, 'text');
  }

  #clickAt(place) {
    const button = (type) => ({ type, button: 0 });
    const actions = [{ type: 'pointerMove', ...place }, button('pointerDown'), button('pointerUp')];
    return this.#browser.perform({ type: 'pointer', id: 'mouse', actions });
  }

  async click(pattern, selector) {
    await this.#clickAt(await this.#waitFor(selector, pattern, 'place'));
  }

  press(name) {
    return this.click(new RegExp(`^${name}$`), 'button, a, label');
  }

  type(keys) {
    const actions = [...keys].flatMap((value) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value })),
    );
    return this.#browser.perform({ type: 'key', id: 'keyboard', actions });
  }

  async pick(point) {
    await this.#clickAt(await this.run(placeOf, point));
  }

  stones() {
    return this.run(() =>
      [...document.querySelectorAll('.playable .stone')]
        .flatMap((stone) => stone.closest('[data-point]')?.dataset.point ?? [])
        .sort(),
    );
  }

  async seesNoError() {
    assert.deepEqual(await this.run(() => window.errors), []);
    assert.equal(await this.run(find, '[role=alert]', '.'), null);
  }

  /** With SHOTS set. */
  async saveShot(name) {
    if (!process.env.SHOTS) return;
    const path = join(process.env.SHOTS, `${this.#browser.name}-${name}.png`);
    writeFileSync(path, await this.#browser.screenshot(), 'base64');
  }
}

/** Black plays three stones and then passes until the computer does. Gives the result. */
async function playGame(player) {
  await player.press('Other');
  await player.type(`${TAB}Ano${TAB}${END}${BACKSPACE.repeat(2)}5`); // "Another size…", not 11
  await player.saveShot('home');
  await player.press('Play the computer');
  await player.sees(/You play Black/);
  await player.sees(/5×5/, '.terms');
  const height = await player.run(() => document.querySelector('.playable').clientHeight);
  assert.ok(height > 0.7 * WINDOW.height, `the board is only ${height} pixels high`);
  for (
    let moves = 0;
    !/count/.test(await player.sees(/Your turn|By this count/, 'h1'));
    moves += 2
  ) {
    if (moves < 6) {
      const taken = await player.stones();
      const point = ['C3', 'C2', 'C4', 'B3', 'D3'].find((name) => !taken.includes(name));
      await player.pick(point);
    } else await player.press('Pass');
    await player.sees(new RegExp(`/ (${moves + 1}|${moves + 2})$`), '.counter');
  }
  const [result] = (await player.sees(/By this count/, 'h1')).match(/\w+ wins by [\d.]+/);
  await player.sees(/total/, '.score-table');
  await player.saveShot('count');
  await player.press('Accept');
  await player.sees(new RegExp(`^${result}`), 'h1');
  return result;
}

async function reviewRecord(player, browser) {
  const path = join(browser.process.home, 'record.sgf');
  writeFileSync(path, RECORD);
  await player.press('Study');
  await player.sees(/Drop a record here/);
  await browser.chooseFile('main input[type=file]', path);
  await player.sees(/本因坊 – 秀策/, 'h1');
  await player.press('Review');
  await player.sees(/The largest mistakes/);
  await player.click(/^1\. Black A5/, '.mistakes button');
  await player.sees(/This move lost about \d+ points; C3 was better/, '.verdict');
  await player.saveShot('review');
}

async function useCollection(player) {
  await player.run(addCollection, [...gzipSync(RECORD)]);
  const answer = () => player.run(() => window.collectionAnswer);
  await waitForValue(async () => !!(await answer()), true);
  assert.match(await answer(), /"black_name": ?"本因坊"/);
}

/** `context` is the test's. See firefox.test.js for what a browser has. */
export async function visit(browser, context) {
  const host = await new StaticHost().start();
  context.after(() => browser.end().finally(() => host.stop()));
  await browser.start();
  await browser.open(host.url);
  return new Player(browser);
}

export async function playAndStudy(browser, context) {
  const player = await visit(browser, context);
  await player.run(collectErrors);
  const result = await playGame(player);
  const stones = await player.stones();
  assert.ok(stones.length >= 3);
  await player.seesNoError();

  await player.press('My games');
  await browser.reload();
  await player.run(collectErrors);
  await player.sees(new RegExp(result), '.games');
  await player.sees(/Works offline/, 'footer');
  await player.saveShot('my-games');
  await player.click(new RegExp(result), '.games a');
  await player.sees(new RegExp(`^${result}`), 'h1');
  assert.deepEqual(await player.stones(), stones);

  await reviewRecord(player, browser);
  await useCollection(player);
  await player.seesNoError();
}
