// The site in Firefox, which is driven by WebDriver BiDi.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import WebSocket from 'ws';

import { findBrowser } from '../browser/chromium.js';
import { DriverProcess } from './driver-process.js';
import { WINDOW, playAndStudy, visit } from './whole-game.js';

class Firefox {
  name = 'firefox';
  process = new DriverProcess();
  #socket;
  #context;
  #lastId = 0;
  #waiting = new Map();

  async start() {
    const words = ['--headless', '--no-remote', '--profile', this.process.home];
    this.process.start(findBrowser('FIREFOX', 'firefox-esr', 'firefox'), [
      ...words,
      '--remote-debugging-port=0',
      'about:blank',
    ]);
    const url = await this.process.waitUntilReady(() => this.process.output.match(/ws:\S+/)?.[0]);
    this.#socket = new WebSocket(`${url}/session`);
    this.#socket.on('message', (text) => {
      const message = JSON.parse(text);
      this.#waiting.get(message.id)?.(message);
    });
    this.#socket.on('close', () => {
      for (const take of this.#waiting.values()) take({ error: 'Firefox has gone' });
    });
    await once(this.#socket, 'open');
    await this.#send('session.new', { capabilities: {} });
    [{ context: this.#context }] = (await this.#send('browsingContext.getTree', {})).contexts;
    await this.#sendToTab('browsingContext.setViewport', { viewport: WINDOW });
  }

  async end() {
    this.#socket?.terminate();
    await this.process.end();
  }

  async #send(method, params) {
    const id = ++this.#lastId;
    const { error, message, result } = await new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      this.#socket.send(
        JSON.stringify({ id, method, params }),
        (error) => error && resolve({ error }),
      );
    });
    if (error) throw new Error(`${method}: ${error}: ${message}`);
    return result;
  }

  #sendToTab(method, params) {
    return this.#send(method, { context: this.#context, ...params });
  }

  async #valueOf(expression) {
    const target = { context: this.#context };
    const answer = await this.#send('script.evaluate', { expression, target, awaitPromise: false });
    if (answer.type !== 'success') throw new Error(answer.exceptionDetails.text);
    return answer.result;
  }

  open(url) {
    return this.#sendToTab('browsingContext.navigate', { url, wait: 'complete' });
  }

  reload() {
    return this.#sendToTab('browsingContext.reload', { wait: 'complete' });
  }

  async evaluate(expression) {
    return JSON.parse((await this.#valueOf(`JSON.stringify((${expression}) ?? null)`)).value);
  }

  perform(source) {
    return this.#sendToTab('input.performActions', { actions: [source] });
  }

  async chooseFile(selector, path) {
    const { sharedId } = await this.#valueOf(`document.querySelector(${JSON.stringify(selector)})`);
    await this.#sendToTab('input.setFiles', { element: { sharedId }, files: [path] });
  }

  async screenshot() {
    return (await this.#sendToTab('browsingContext.captureScreenshot')).data;
  }
}

test('in Firefox a game is played to its result and kept, and a record is reviewed', (context) =>
  playAndStudy(new Firefox(), context));

test('in Firefox play goes on where nothing may be stored', async (context) => {
  const firefox = new Firefox();
  const blockAllCookies = 'user_pref("network.cookie.cookieBehavior", 2);';
  writeFileSync(join(firefox.process.home, 'user.js'), blockAllCookies);
  const player = await visit(firefox, context);
  await player.sees(/This browser does not let tengen use its storage/, '.notice');
  await player.press('Two at this screen');
  await player.sees(/Black/, 'h1');
  await player.pick('E5');
  await player.sees(/\/ 1$/, '.counter');
});
