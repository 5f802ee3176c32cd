// Someone who uses the page in one tab, by mouse, finger or keyboard.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

import { waitForValue } from './waiting.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** Runs in the page. */
function watchForStone(point) {
  const stone = { shownAt: null };
  new MutationObserver((_, observer) => {
    if (!document.querySelector(`.playable [data-point="${point}"] .stone`)) return;
    stone.shownAt = point;
    observer.disconnect();
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
  return stone;
}

/** Runs in the page. Gives null for an element that a redraw has replaced since it was found. */
function hiddenPlacesOf(element) {
  if (!element.isConnected) return null;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [across, down] = [Math.min(8, (right - left) / 2), Math.min(4, (bottom - top) / 2)];
  const places = [left + across, (left + right) / 2, right - across].flatMap((x) =>
    [top + down, (top + bottom) / 2, bottom - down].map((y) => [x, y]),
  );
  return places.filter((at) => !element.contains(document.elementFromPoint(...at)));
}

/** Runs in the page. To describe each element that passes, and send that out, would cost more than
 * the scan. */
async function scanAccessibility() {
  const { violations, passes } = await window.axe.run({ resultTypes: ['violations'] });
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id} at ${nodes.map((node) => node.html)}`);
  return { serious, rulesPassed: passes.length };
}

export class Visitor {
  /** `server` is a Server or a Site, and `requests` one of requests.js. */
  constructor(page, server, device, requests) {
    Object.assign(this, { page, server, device, requests });
  }

  async open(hash) {
    await this.page.goto(new URL(hash, this.server.url).href);
  }

  get gameId() {
    return this.page.url().match(/game\/(\w+)/)[1];
  }

  /** The open dialog, or else the page. While a part of it is still being filled it is nothing, as
   * its controls are about to move. */
  get front() {
    return this.page
      .locator('dialog[open], body:not(:has(dialog[open]))')
      .filter({ hasNot: this.page.locator('div[aria-busy]') });
  }

  async press(name) {
    await this.page.bringToFront(); // or Playwright waits long for each frame
    const { front } = this;
    const button = front
      .getByRole('button', { name, exact: true })
      .or(front.getByRole('link', { name, exact: true }))
      // Playwright scrolls the page about while a button takes no taps.
      .and(front.locator(':not(.ignores-taps > *)'));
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
    await this.front.getByRole('radio', { name, exact: true }).check();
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
    await this.page.bringToFront();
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

  /** Plays, and waits until the stone has been shown. The reply may have captured it by then. */
  async play(name) {
    const stone = await this.page.evaluateHandle(watchForStone, name);
    await this.pick(name);
    if (this.device.hasTouch) await this.pick(name);
    await waitForValue(() => stone.evaluate(({ shownAt }) => shownAt), name);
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
      let hidden = null;
      while (!hidden) hidden = await this.page.locator(selector).first().evaluate(hiddenPlacesOf);
      assert.deepEqual(hidden, [], `${selector} is not in sight`);
    }
  }

  /** Holds back the page's requests to a path until the function that it returns is called. */
  async delayRequests(path) {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await this.requests.route(path, (route) => held.then(() => route.continue()).catch(() => {}));
    return release;
  }

  /** The next request to a path gets through, and its reply does not. */
  async loseReply(path) {
    const lose = async (route) => (await route.fetch(), route.abort());
    await this.requests.route(path, lose, { times: 1 });
  }

  /** No request gets through until the function that it returns is called. */
  async blockRequests() {
    await this.requests.route('', (route) => route.abort());
    return () => this.requests.unroute('');
  }

  /** Ends the tab's process with no warning, as a phone does that is short of memory. */
  async kill() {
    const session = await this.page.context().newCDPSession(this.page);
    const crash = this.page.waitForEvent('crash');
    session.send('Page.crash').catch(() => {}); // which is never answered
    await crash;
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

  /** Runs axe-core, checks that nothing is wider than the screen, and with SHOTS set saves a picture.
   * axe-core is slow, so a test that both hosts run leaves it to the server's run. */
  async inspect(name) {
    if (process.env.SHOTS)
      await this.page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, this.device.viewport.width, name);
    if (this.server.repeatsServer) return;
    if (!(await this.page.evaluate(() => !!window.axe)))
      await this.page.evaluate(`(() => {${readFileSync(AXE, 'utf8')}})(), 0`);
    const { serious, rulesPassed } = await this.page.evaluate(scanAccessibility);
    assert.deepEqual(
      serious.map((fault) => `${name}: ${fault}`),
      [],
    );
    assert.ok(rulesPassed > 5);
  }
}
