// What the tests of the site's shell share: a host and a browser for each, and more versions of the
// site to update to.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as runner from 'node:test';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

import { closeBrowser, newContext, newPersistentContext } from '../browser/chromium.js';
import { applyLag } from '../browser/lag.js';
import { PATIENCE } from '../browser/waiting.js';
import { SITE, StaticHost } from './static-host.js';

/** In a browser with a profile, a name for the host that it does not trust as it does 127.0.0.1. */
export const LAN_NAME = 'tengen.test';

const scratch = mkdtempSync(join(tmpdir(), 'tengen-'));
export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

runner.after(async () => {
  await closeBrowser();
  rmSync(scratch, { recursive: true });
});

/** A browser as a user has it. The other tests have a private window, which installs no app and so
 * fetches no manifest. An app's shortcuts and file types go to a home folder of its own. */
function withProfile() {
  const home = newFolder();
  return newPersistentContext(newFolder(), {
    args: [`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`],
    env: { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home },
  });
}

/** A test that is given a host, a way to open tabs, and their browser. It also fails if a page has
 * had an error. */
const testWith = (makeContext) => (name, run) =>
  runner.test(name, async (t) => {
    const host = await new StaticHost().start();
    const context = await makeContext();
    const errors = [];
    t.after(async () => {
      await context.close();
      await host.stop();
      assert.deepEqual(errors, []);
    });
    context.setDefaultTimeout(PATIENCE);
    await applyLag(context);
    context.on('weberror', (error) => errors.push(error.error().stack));
    context.on(
      'console',
      (said) => /Content.Security/.test(said.text()) && errors.push(said.text()),
    );
    const open = async (address = '') => {
      const page = await context.newPage();
      await page.goto(new URL(address, host.url).href);
      return page;
    };
    await run({ host, open, context, t });
  });

export const test = testWith(newContext);
export const testWithProfile = testWith(withProfile);

export const versionIn = (folder) =>
  readFileSync(join(folder, 'index.html'), 'utf8').match(/(\w+)\/main\.js/)[1];

export const versionOf = async (page) =>
  (await page.locator('script[type=module]').getAttribute('src')).split('/')[0];

/** Builds the site again from the modules in SITE. Words added to the licences make another version. */
export function rebuild(words = '') {
  const [from, wasm, site] = [join(SITE, versionIn(SITE)), newFolder(), newFolder()];
  for (const name of readdirSync(from).filter((name) => name.endsWith('.bin')))
    writeFileSync(
      join(wasm, name.replace('.bin', '.wasm')),
      gunzipSync(readFileSync(join(from, name))),
    );
  const licences = readFileSync(join(from, 'licences.txt'), 'utf8').replace('\ufeff', '');
  writeFileSync(join(wasm, 'licences.txt'), licences + words);
  const script = fileURLToPath(new URL('../../bindings/site/build.js', import.meta.url));
  execFileSync(process.execPath, [script, wasm, site]);
  return site;
}

export const sees = (page, text, selector = 'body') =>
  page.locator(selector).getByText(text).locator('visible=true').first().waitFor();

export const control = (page, name) =>
  page.getByRole('button', { name, exact: true }).or(page.getByRole('link', { name, exact: true }));

export const press = (page, name) => control(page, name).click();

export const stoneAt = (page, name) => page.locator(`.playable [data-point="${name}"] .stone`);

/** Plays on a point of a grid, found by the letters and numbers at its edge. */
export async function play(page, name) {
  const board = page.locator('.playable.accepts-input');
  const caption = (text, axis) =>
    board.locator('.captions').getByText(text, { exact: true }).first().getAttribute(axis);
  const place = [(await caption(name[0], 'x')) / 50, (await caption(name.slice(1), 'y')) / 50];
  const { x, y } = await board
    .locator('.board')
    .evaluate((svg, at) => new DOMPoint(...at).matrixTransform(svg.getScreenCTM()).toJSON(), place);
  await page.mouse.click(x, y);
  await stoneAt(page, name).waitFor();
}

/** Waits until the offline copy is whole, and serves this tab. */
export async function waitForCopy(page) {
  await sees(page, 'Works offline.');
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

export const cacheNames = async (page) => (await page.evaluate(() => caches.keys())).sort();

/** The names of the large files that the host has sent, as often as it has. */
export const largeFilesSent = (host) =>
  host.sent
    .filter(({ name, status }) => name.endsWith('.bin') && status === 200)
    .map(({ name }) => name.split('/')[1])
    .sort();
