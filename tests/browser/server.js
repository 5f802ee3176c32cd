// A `tengen serve` of a test's own. Each visitor has a browser, and so stands for a device.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

import { newContext } from './chromium.js';
import { Deployment } from './deployment.js';
import { HttpRequests } from './requests.js';
import { PATIENCE } from './waiting.js';

export const TENGEN =
  process.env.TENGEN ?? fileURLToPath(new URL('../../build/tengen', import.meta.url));

export class Server extends Deployment {
  #folder = mkdtempSync(join(tmpdir(), 'tengen-'));
  #process;
  #contexts = new Set();
  port = 0;
  /** What the page says after `stop()`, and when its requests get no answer. */
  saysStopped = 'The server cannot be reached';
  saysSilent = this.saysStopped;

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
    assert.deepEqual(this.errors, []);
  }

  async newTab(device, sameAs) {
    const context = sameAs?.page.context() ?? (await newContext(device));
    context.setDefaultTimeout(PATIENCE);
    this.#contexts.add(context);
    const page = await context.newPage();
    return { page, requests: new HttpRequests(page) };
  }

  /** Node's fetch() takes several times the processor, and some tests ask thousands of questions. */
  async send(path, { method, body, isFile, token }) {
    const type = isFile ? 'application/octet-stream' : 'application/json';
    const headers = { 'Content-Type': type, Authorization: `Bearer ${token}` };
    const sent = request(`${this.url}api/${path}`, { method, headers, agent: false }).end(body);
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, text: await text(response) };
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
}
