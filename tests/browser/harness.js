// What the browser tests share: a server of their own, and visitors in real Chromium.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import * as runner from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual } from 'node:util';

import axe from 'axe-core';
import { chromium } from 'playwright-core';

export const TENGEN =
  process.env.TENGEN ?? fileURLToPath(new URL('../../build/tengen', import.meta.url));
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
export const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 720 } };
export const DEVICES = Object.entries({ desktop: DESKTOP, phone: PHONE });

const PATIENCE = Number(process.env.PATIENCE ?? 60_000); // until a test gives up; none measures speed

export function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  return process.env.CHROMIUM ?? found ?? assert.fail('no Chromium: set CHROMIUM to its path');
}

let browser;

export async function closeBrowser() {
  await (await browser)?.close();
}

let willClose = false;

/** A test that is given a server of its own. It also fails if a page has had an error. */
export function test(name, run) {
  if (!willClose) runner.after(closeBrowser);
  willClose = true;
  runner.test(name, async (context) => {
    const server = new Server();
    context.after(() => server.end());
    await server.start();
    await run(server, context);
  });
}

/** Waits until a function gives a value. */
export async function waitForValue(get, wanted) {
  const end = Date.now() + PATIENCE;
  let value;
  while (!isDeepStrictEqual((value = await get()), wanted) && Date.now() < end)
    await setTimeout(50);
  assert.deepEqual(value, wanted);
}

export class Server {
  #folder = mkdtempSync(join(tmpdir(), 'tengen-'));
  #process;
  #contexts = new Set();
  #errors = [];
  port = 0;

  async start(...flags) {
    const place = ['--listen', `127.0.0.1:${this.port}`, '--db', join(this.#folder, 'games.db')];
    const words = ['serve', ...place, '--seed', '1', '--threads', '1', '--rate', '1000', ...flags];
    this.#process = spawn(TENGEN, words, { stdio: ['ignore', 'pipe', 'inherit'] });
    let said = '';
    for await (const piece of this.#process.stdout.iterator({ destroyOnReturn: false }))
      if ((said += piece).includes('Ctrl-C')) break;
    [, this.url, this.port] = said.match(/serving at (http:\S+:(\d+)\/)/);
    [this.hostHash, this.hostKey] = said.match(/#\/host\/(\w+)/);
  }

  async stop(signal) {
    const exit = once(this.#process, 'exit');
    return this.#process.kill(signal) ? (await exit)[0] : this.#process.exitCode;
  }

  async end() {
    for (const context of this.#contexts) await context.close();
    const status = await this.stop('SIGTERM');
    rmSync(this.#folder, { recursive: true });
    assert.equal(status, 0);
    assert.deepEqual(this.#errors, []);
  }

  /** Someone with a browser of their own, or with `sameAs` another tab of that visitor's. */
  async visitor(hash = '', { device = DESKTOP, sameAs, before } = {}) {
    browser ??= chromium.launch({ executablePath: findChromium() });
    const context = sameAs?.page.context() ?? (await (await browser).newContext(device));
    context.setDefaultTimeout(PATIENCE);
    this.#contexts.add(context);
    const page = await context.newPage();
    page.on('dialog', (dialog) => dialog.accept()); // which asks whether to leave
    page.on('pageerror', (error) => this.#errors.push(error.stack));
    page.on('console', (message) => {
      if (/Content.Security|attribute/.test(message.text())) this.#errors.push(message.text());
    });
    await before?.(page);
    const visitor = new Visitor(page, this, device);
    await visitor.open(hash);
    return visitor;
  }

  /** A GET, or a POST if there is a body. A string is sent as a file. */
  async ask(path, content, token) {
    const isFile = typeof content === 'string';
    const type = isFile ? 'application/octet-stream' : 'application/json';
    const headers = { 'Content-Type': type, Authorization: `Bearer ${token}` };
    const body = isFile ? content : JSON.stringify(content);
    const request = { method: body ? 'POST' : 'GET', headers, body };
    const response = await fetch(`${this.url}api/${path}`, request);
    assert.ok(response.ok, await response.clone().text());
    return response.json();
  }

  /** A study, and its owner in a browser at `KEY/TAB`. */
  async owner(record, hashTail, options) {
    const { id, token } = await this.ask('studies/upload', record);
    const before = (page) =>
      page.addInitScript(`localStorage['tengen.study.${id}'] ??= '{"token":"${token}"}'`);
    const owner = await this.visitor(`#/study/${id}/${hashTail}`, { ...options, before });
    await owner.page.locator('.playable').waitFor();
    const stored = async () =>
      (await (await fetch(`${this.url}api/studies/${id}/sgf`)).text())
        .replaceAll('\n', '')
        .replace(/^.*SZ\[\d+\]/, '');
    const edit = (body) => this.ask(`studies/${id}/edit`, body, token);
    return { id, token, owner, stored, edit };
  }

  /** A set of problems, with the links for its pupils and its teacher. */
  async problemSet(records) {
    const { id, token } = await this.ask('sets', { title: 'Week 1' });
    await this.ask(`sets/${id}/upload`, records, token);
    const results = async () =>
      (await this.ask(`sets/${id}`, undefined, token)).pupils.map(({ name, attempts }) => [
        name,
        ...attempts,
      ]);
    return { id, token, results, hash: `#/set/${id}`, teacherHash: `#/set/${id}/key/${token}` };
  }

  /** Black and White, each in a browser, at a game that has begun; and their tokens. */
  async friends(terms = {}, options) {
    const { id, token, invitation } = await this.ask('games', { opponent: 'friend', ...terms });
    const second = await this.ask(`games/${id}/join`, { invitation });
    const black = await this.visitor(`#/seat/${id}/${token}`, options);
    const white = await this.visitor(`#/seat/${id}/${second.token}`, options);
    await Promise.all([black.sees('You play Black'), white.sees('You play White')]);
    return [black, white, [token, second.token]];
  }

  /** Plays moves in a game. The tokens, one or two, take turns by the number of the move. */
  async play(id, points, ...tokens) {
    for (const point of points) {
      const { stamp, moves } = await this.ask(`games/${id}`);
      await this.ask(`games/${id}/play`, { point, stamp }, tokens[moves % tokens.length]);
    }
  }

  /** A game at one screen after some moves, and the link to its seat. */
  async localGame(terms, moves = '') {
    const { id, token } = await this.ask('games', { opponent: 'local', ...terms });
    await this.play(id, moves.split(' ').filter(Boolean), token);
    return { id, token, hash: `#/seat/${id}/${token}` };
  }
}

class Visitor {
  constructor(page, server, device) {
    Object.assign(this, { page, server, device });
  }

  async open(hash) {
    await this.page.goto(new URL(hash, this.server.url).href);
  }

  get gameId() {
    return this.page.url().match(/game\/(\w+)/)[1];
  }

  async press(name) {
    const dialog = this.page.locator('dialog[open]');
    const scope = (await dialog.count()) ? dialog : this.page;
    const button = scope
      .getByRole('button', { name, exact: true })
      .or(scope.getByRole('link', { name, exact: true }))
      // Playwright scrolls the page about while a button takes no taps.
      .and(scope.locator(':not(.ignores-taps > *)'));
    await (this.device.hasTouch ? button.tap() : button.click());
  }

  /** Presses a button with the Tab and Enter keys. */
  async tabTo(name) {
    const focused = () => this.page.evaluate('document.activeElement.textContent');
    for (let tabs = 0; (await focused()) !== name; tabs++) {
      assert.ok(tabs < 40, `the Tab key never reaches ${name}`);
      await this.page.keyboard.press('Tab');
    }
    await this.page.keyboard.press('Enter');
  }

  /** The only text box, or the one with this label. */
  box(name) {
    return this.page.getByRole('textbox', { name });
  }

  async tick(name) {
    await this.page.getByRole('radio', { name, exact: true }).check();
  }

  /** Presses something, and returns the text of the file that it gives. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return readFileSync(await file.path(), 'utf8');
  }

  /** Drops a file on the page. */
  async drop(content) {
    const dataTransfer = await this.page.evaluateHandle((base64) => {
      const bytes = Uint8Array.from(atob(base64), (c) => c.charCodeAt(0));
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], 'file.sgf'));
      return transfer;
    }, Buffer.from(content).toString('base64'));
    await this.page.dispatchEvent('main', 'drop', { dataTransfer });
  }

  async wheel(pixels) {
    await this.page.locator('.playable').hover();
    await this.page.mouse.wheel(0, pixels);
  }

  async swipe(pixels) {
    await this.page.locator('.playable').scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.page.locator('.playable').boundingBox();
    await this.touch(y + height / 2, [x + width / 2, x + width / 2 + pixels]);
  }

  /** Fills in controls of the form for a new game, by their names. */
  async choose(values) {
    for (const [name, value] of Object.entries(values)) {
      const control = this.page.locator(`[name=${name}]`);
      if (name === 'size') await control.and(this.page.locator(`[value="${value}"]`)).check();
      else if (await control.evaluate((element) => !!element.options))
        await control.selectOption(value);
      else await control.fill(value);
    }
  }

  async sees(text, selector = 'main') {
    await this.page.locator(selector).filter({ hasText: text }).first().waitFor();
  }

  /** Clicks or taps at a place on the board, in its own units. */
  async pickAt(x, y) {
    const board = this.page.locator('.playable .board');
    await board.scrollIntoViewIfNeeded();
    const at = await board.evaluate(
      (svg, place) => new DOMPoint(...place).matrixTransform(svg.getScreenCTM()).toJSON(),
      [x, y],
    );
    await (this.device.hasTouch
      ? this.page.touchscreen.tap(at.x, at.y)
      : this.page.mouse.click(at.x, at.y));
  }

  /** The same for a point of a grid, found by the letters and numbers at its edge. */
  async pick(name) {
    const caption = (text, axis) =>
      this.page
        .locator('.playable .captions')
        .getByText(text, { exact: true })
        .first()
        .getAttribute(axis);
    await this.pickAt((await caption(name[0], 'x')) / 50, (await caption(name.slice(1), 'y')) / 50);
  }

  async play(name) {
    await this.pick(name);
    if (this.device.hasTouch) await this.pick(name);
    await this.at(name, '.stone').waitFor();
  }

  /** Plays each move of an exercise as soon as the reply to the one before has come. */
  async playOut(points) {
    for (const point of points) {
      await this.page.locator('.playable.accepts-input').waitFor();
      await this.pick(point);
      if (this.device.hasTouch) await this.press(`Play ${point}`);
    }
  }

  at(name, selector) {
    return this.page.locator(`.playable [data-point="${name}"] ${selector}`);
  }

  async stones() {
    const points = this.page.locator('.playable [data-point]:has(.stone)');
    return (await points.evaluateAll((all) => all.map((g) => g.dataset.point))).sort().join(' ');
  }

  /** Checks that each of these is wholly in the window, with nothing over it or cutting it off. */
  async assertInSight(...selectors) {
    for (const selector of selectors) {
      const hidden = await this.page
        .locator(selector)
        .first()
        .evaluate((element) => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          const [across, down] = [Math.min(8, (right - left) / 2), Math.min(4, (bottom - top) / 2)];
          const places = [left + across, (left + right) / 2, right - across].flatMap((x) =>
            [top + down, (top + bottom) / 2, bottom - down].map((y) => [x, y]),
          );
          return places.filter((at) => !element.contains(document.elementFromPoint(...at)));
        });
      assert.deepEqual(hidden, [], `${selector} is not in sight`);
    }
  }

  /** Holds back the page's requests to a path until the function that it returns is called. */
  async delayRequests(path) {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await this.page.route(`**/${path}`, (route) =>
      held.then(() => route.continue()).catch(() => {}),
    );
    return release;
  }

  /** The next request to a path gets through, and its reply does not. */
  async loseReply(path) {
    const lose = async (route) => (await route.fetch(), route.abort());
    await this.page.route(`**/${path}`, lose, { times: 1 });
  }

  /** No request gets through until the function that it returns is called. */
  async blockRequests() {
    const cut = (route) => route.abort();
    await this.page.route('**/api/**', cut);
    return () => this.page.unroute('**/api/**', cut);
  }

  async seesNoAlert() {
    await this.page.waitForFunction(() =>
      [...document.querySelectorAll('main [role=alert]')].every((alert) => !alert.textContent),
    );
  }

  /** Moves fingers across the screen at one height, each from one x to another. */
  async touch(y, ...fingers) {
    const screen = await this.page.context().newCDPSession(this.page);
    const send = (type, touchPoints) =>
      screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    const at = (part) => fingers.map(([a, b], id) => ({ id, x: a + (b - a) * part, y }));
    await send('touchStart', at(0));
    for (const part of [0.5, 1]) await send('touchMove', at(part));
    await send('touchEnd', []);
  }

  /** Runs axe-core, checks that nothing is wider than the screen, and with SHOTS set saves a picture. */
  async inspect(name) {
    if (process.env.SHOTS)
      await this.page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
    await this.page.evaluate(`window.axe || (() => {${axe.source}})(), 0`);
    const { violations, passes } = await this.page.evaluate(() => window.axe.run());
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${name}: ${id} at ${nodes.map((node) => node.html)}`);
    assert.deepEqual(serious, []);
    assert.ok(passes.length > 5);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, this.device.viewport.width, name);
  }
}
