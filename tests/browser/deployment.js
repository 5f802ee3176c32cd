// What a Server and a Site have in common: visitors, requests past the page, and things to test with.
import assert from 'node:assert/strict';

import { DESKTOP } from './chromium.js';
import { applyLag } from './lag.js';
import { Visitor } from './visitor.js';

/** A subclass gives `url`, `start()`, `stop()`, `end()`, `newTab()` and `send()`. */
export class Deployment {
  /** What has gone wrong in any page. `end()` fails unless it is empty. */
  errors = [];
  #pages = [];

  /** Someone at a new tab. With `sameAs` it is in that visitor's browser, as it always is on a site.
   * `before(page, visitor)` runs before anything is loaded. */
  async visitor(hash = '', { device = DESKTOP, sameAs, before } = {}) {
    const { page, requests } = await this.newTab(device, sameAs);
    page.on('dialog', (dialog) => dialog.accept()); // which asks whether to leave
    this.#pages.push(page);
    this.collectErrors(page);
    await applyLag(page);
    const visitor = new Visitor(page, this, device, requests);
    await before?.(page, visitor);
    await visitor.open(hash);
    return visitor;
  }

  collectErrors(page) {
    page.on('pageerror', (error) => this.errors.push(error.stack));
    page.on('console', (message) => {
      if (/Content.Security|attribute/.test(message.text())) this.errors.push(message.text());
    });
  }

  /** What each visitor has before them, for the report of a failure. */
  describeTabs() {
    const describe = async (page) => {
      const text = await page.innerText('body', { timeout: 2000 }).catch(() => 'has gone');
      return `${page.url().slice(0, 100)}: ${text.replace(/\s+/g, ' ').slice(0, 1000)}`;
    };
    return Promise.all(this.#pages.map(describe));
  }

  /** Ends the service with no warning, and starts another on the same store. */
  async restart() {
    await this.stop('SIGKILL');
    await this.start();
  }

  /** The answer to a GET, or to a POST if there is a body. A string is sent as a file. */
  async text(path, content, token) {
    const isFile = typeof content === 'string';
    const body = isFile ? content : JSON.stringify(content);
    const method = body ? 'POST' : 'GET';
    const { status, text } = await this.send(path, { method, body, isFile, token });
    assert.ok(status < 300, text);
    return text;
  }

  /** The same, for an answer in JSON. */
  async ask(path, content, token) {
    return JSON.parse(await this.text(path, content, token));
  }

  /** A study that no browser owns. */
  async study(record) {
    const { id, token } = await this.ask('studies/upload', record);
    const stored = async () =>
      (await this.text(`studies/${id}/sgf`)).replaceAll('\n', '').replace(/^.*SZ\[\d+\]/, '');
    const edit = (body) => this.ask(`studies/${id}/edit`, body, token);
    return { id, token, stored, edit };
  }

  /** A study, and its owner in a browser at `KEY/TAB`. */
  async owner(record, hashTail, options) {
    const study = await this.study(record);
    const { id, token } = study;
    const before = (page) =>
      page.addInitScript(`localStorage['tengen.study.${id}'] ??= '{"token":"${token}"}'`);
    const owner = await this.visitor(`#/study/${id}/${hashTail}`, { ...options, before });
    await owner.page.locator('.playable').waitFor();
    return { ...study, owner };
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
