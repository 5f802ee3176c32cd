// What the site weighs, from a host that compresses nothing; and that its build can be repeated.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as runner from 'node:test';

import { waitForValue } from '../browser/waiting.js';
import { play, press, rebuild, sees, test, testWithProfile, versionIn } from './shell-harness.js';
import { SITE } from './static-host.js';

const filesIn = (folder, prefix = '') =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory()
      ? filesIn(join(folder, entry.name), `${prefix}${entry.name}/`)
      : [[prefix + entry.name, readFileSync(join(folder, entry.name))]],
  );

const FIRST_USES = {
  async 'a game for two'(page) {
    await press(page, 'Two at this screen');
    await play(page, 'E5');
    await play(page, 'C3');
  },
  async 'the first lesson'(page) {
    await press(page, 'Learn');
    await press(page, 'Begin');
    await play(page, 'C3');
    await page.locator('.dock .primary').waitFor();
  },
};

for (const [name, use] of Object.entries(FIRST_USES))
  testWithProfile(`${name} is playable after 500 KB`, async ({ host, context, t }) => {
    const page = await context.newPage();
    // What is to come later never does here, and must not be asked for before the first screen.
    const screensWhenAsked = [];
    host.intercept = (file) => {
      if (!/service-worker\.js|network\.bin|collections\.bin/.test(file)) return;
      screensWhenAsked.push(page.locator('main > .page, main > .board-screen').count());
      return new Promise(() => {});
    };
    await page.goto(host.url);
    await sees(page, 'Play Go');
    await use(page);
    await waitForValue(() => screensWhenAsked.length > 0, true);
    t.diagnostic(`${host.bytesSent} bytes in ${host.sent.length} answers`);
    assert.ok(host.bytesSent <= 500_000, `${host.bytesSent} bytes were sent`);
    assert.deepEqual(new Set(await Promise.all(screensWhenAsked)), new Set([1]));
  });

test('a slow first visit says that it is loading', async ({ host, open }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.intercept = (file) => (file.endsWith('.bin') ? held : undefined);
  const page = await open();
  const words = () =>
    page.locator('main').evaluate((main) => getComputedStyle(main, '::before').content);
  assert.equal(await words(), '"Loading tengen…"');
  release();
  await sees(page, 'Play Go');
  assert.equal(await words(), 'none');
});

runner.test('all of the site is under 2.5 MB', (t) => {
  const bytes = filesIn(SITE).reduce((sum, [, content]) => sum + content.length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 2_500_000, `it has ${bytes} bytes`);
});

runner.test('the same modules give the same site, and a change gives another version', () => {
  const again = rebuild();
  assert.equal(versionIn(again), versionIn(SITE));
  assert.deepEqual(filesIn(again), filesIn(SITE));
  assert.notEqual(versionIn(rebuild('.')), versionIn(SITE));
});

test('the page names all the code of its first screen, so it comes in one round', async ({
  host,
  open,
}) => {
  await sees(await open(), 'Play Go');
  const index = readFileSync(join(SITE, 'index.html'), 'utf8');
  const beforeModule = host.sent.slice(
    0,
    host.sent.findIndex(({ name }) => name.endsWith('.bin')),
  );
  const unnamed = beforeModule.filter(({ name }) => name.endsWith('.js') && !index.includes(name));
  assert.deepEqual(
    unnamed.map(({ name }) => name),
    [`${versionIn(SITE)}/service-thread.js`],
  );
});
