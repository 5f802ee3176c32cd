// The site in WebKit, which is driven by WebDriver on a screen that nobody sees.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';

import { PATIENCE } from '../browser/waiting.js';
import { DriverProcess } from './driver-process.js';
import { WINDOW, playAndStudy } from './whole-game.js';

/** The driver cannot choose one itself. */
async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

class WebKit {
  name = 'webkit';
  process = new DriverProcess();
  #url;
  #hasSession = false;

  async start() {
    const port = await freePort();
    this.#url = `http://127.0.0.1:${port}`;
    const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height}x24`;
    this.process.start('xvfb-run', [
      '--auto-servernum',
      screen,
      'WebKitWebDriver',
      `--port=${port}`,
    ]);
    await this.process.waitUntilReady(() => this.#send('GET', '/status').catch(() => null));
    const { sessionId } = await this.#send('POST', '/session', { capabilities: {} });
    this.#url += `/session/${sessionId}`;
    this.#hasSession = true;
    await this.#send('POST', '/window/rect', WINDOW);
  }

  async end() {
    if (this.#hasSession) await this.#send('DELETE', '').catch(() => {}); // it may have crashed
    await this.process.end();
  }

  async #send(method, path, content) {
    const response = await fetch(this.#url + path, {
      method,
      body: JSON.stringify(content),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  open(url) {
    return this.#send('POST', '/url', { url });
  }

  reload() {
    return this.#send('POST', '/refresh', {});
  }

  evaluate(expression) {
    return this.#send('POST', '/execute/sync', { script: `return ${expression}`, args: [] });
  }

  perform(source) {
    return this.#send('POST', '/actions', { actions: [source] });
  }

  async chooseFile(selector, path) {
    const element = await this.#send('POST', '/element', {
      using: 'css selector',
      value: selector,
    });
    await this.#send('POST', `/element/${Object.values(element)[0]}/value`, { text: path });
  }

  screenshot() {
    return this.#send('GET', '/screenshot');
  }
}

test('in WebKit a game is played to its result and kept, and a record is reviewed', (context) =>
  playAndStudy(new WebKit(), context));
