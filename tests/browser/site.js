// The static site on a plain host, and one device that uses it. Each visitor is a tab of that device.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { StaticHost } from '../site/static-host.js';
import { newContext, newPersistentContext } from './chromium.js';
import { Deployment } from './deployment.js';
import { WorkerRequests } from './requests.js';
import { PATIENCE } from './waiting.js';

/** Runs in the asking tab. It is hidden, so it does not take over from a tab that reloads. */
async function startAsking(backendUrl) {
  Object.defineProperty(document, 'hidden', { value: true });
  window.backend = (await import(backendUrl)).startDeviceBackend();
}

/** Runs there too. */
async function sendFromTab([path, { isFile, body, ...rest }]) {
  const response = await window.backend.fetch(path, {
    ...rest,
    body: isFile ? new Blob([body]) : body,
  });
  return { status: response.status, text: await response.text() };
}

export class Site extends Deployment {
  /** What the page says after `stop()`, and when its requests get no answer. */
  saysStopped = /A part of (tengen|the page) could not be/;
  saysSilent = 'engine does not answer';
  /** The StaticHost, and Playwright's context, which is the device. */
  host;
  context;
  #profile;
  #serviceWorkers;
  #askingTab;

  /** With `isPersistent` the device stores on a disk, and outlasts `restartBrowser()`. Without
   * `hasServiceWorker` no offline copy is made, which saves time. `preferences` are Chromium's. */
  constructor({
    folder,
    preferences,
    isPersistent = !!preferences,
    hasServiceWorker = false,
  } = {}) {
    super();
    this.host = new StaticHost(folder);
    this.#profile = isPersistent && mkdtempSync(join(tmpdir(), 'tengen-'));
    if (preferences) {
      mkdirSync(join(this.#profile, 'Default'));
      writeFileSync(join(this.#profile, 'Default/Preferences'), JSON.stringify(preferences));
    }
    this.#serviceWorkers = hasServiceWorker ? 'allow' : 'block';
  }

  get url() {
    return this.host.url;
  }

  get backendUrl() {
    const index = readFileSync(join(this.host.folder, 'index.html'), 'utf8');
    return `${this.url}${index.match(/(\w+)\/main\.js/)[1]}/backend.js`;
  }

  async start() {
    Object.assign(this.host, { isRefusing: false, intercept: () => {} });
    if (this.context) return;
    await this.host.start();
    await this.#openBrowser();
  }

  async #openBrowser() {
    const options = { viewport: null, hasTouch: true, serviceWorkers: this.#serviceWorkers };
    this.context = await (this.#profile
      ? newPersistentContext(this.#profile, options)
      : newContext(options));
    this.context.setDefaultTimeout(PATIENCE);
  }

  /** Closes every tab. What was stored stays only on a persistent device. */
  async restartBrowser() {
    await this.context.close();
    this.#askingTab = null;
    await this.#openBrowser();
  }

  /** Ends the service, by a tab that takes over and cannot download it. Until `start()` the host
   * sends nothing. */
  async stop() {
    this.host.intercept = (name) => (name.endsWith('.bin') ? { status: 503 } : undefined);
    const [tab] = this.context.pages();
    if (tab) await (await this.context.newCDPSession(tab)).send('Network.clearBrowserCache');
    await this.closeAskingTab();
    assert.equal((await this.send('server', { method: 'GET' })).status, 503);
    this.host.isRefusing = true;
  }

  async end() {
    await this.context.close();
    await this.host.stop();
    if (this.#profile) rmSync(this.#profile, { recursive: true });
    assert.deepEqual(this.errors, []);
  }

  /** Playwright gives all of a context's tabs one kind of screen, so Chromium is told directly. */
  async newTab({ viewport, hasTouch = false, isMobile = false }) {
    const page = await this.context.newPage();
    const session = await this.context.newCDPSession(page);
    const metrics = { ...viewport, deviceScaleFactor: 1, mobile: isMobile };
    await session.send('Emulation.setDeviceMetricsOverride', metrics);
    await session.send('Emulation.setTouchEmulationEnabled', { enabled: hasTouch });
    return { page, requests: new WorkerRequests(page, this.backendUrl) };
  }

  /** Through a blank tab with the site's own backend. That is opened for the first request, and then
   * takes over the service as any new tab does. Later it goes through whichever tab leads. */
  async send(path, request) {
    const tab = await (this.#askingTab ??= this.#openAskingTab());
    return tab.evaluate(sendFromTab, [path, request]);
  }

  async #openAskingTab() {
    const latest = this.context.pages().at(-1);
    const page = await this.context.newPage();
    await latest?.bringToFront().catch(() => {}); // a tab behind is seldom drawn; it may be killed
    this.collectErrors(page);
    await page.goto(new URL('/outside-the-site', this.url).href);
    await page.evaluate(startAsking, this.backendUrl);
    return page;
  }

  /** Leaves the visitors' tabs to themselves, until the next `ask()`. */
  async closeAskingTab() {
    await (await this.#askingTab)?.close();
    this.#askingTab = null;
  }
}
