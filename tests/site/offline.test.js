// The offline copy: what it holds, what it refuses, and what it leaves alone. And where the site
// works without one, or cannot work at all.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';

import { waitForValue } from '../browser/waiting.js';
import {
  LAN_NAME,
  cacheNames,
  largeFilesSent,
  play,
  press,
  sees,
  stoneAt,
  test,
  testWithProfile,
  waitForCopy,
} from './shell-harness.js';
import { SITE } from './static-host.js';

/** A tar file with one member. */
function tarOf(name, text) {
  const header = Buffer.alloc(512);
  const octal = (number, digits) => number.toString(8).padStart(digits, '0');
  header.write(name);
  header.write(octal(text.length, 11), 124);
  header.write(`${' '.repeat(8)}0`, 148);
  header.write('ustar\x0000', 257);
  header.write(
    `${octal(
      header.reduce((sum, byte) => sum + byte),
      6,
    )}\0`,
    148,
  );
  return Buffer.concat([header, Buffer.from(text)], 2048);
}

/** Leaves the browser nothing but the offline copy. */
async function goOffline(host, page) {
  host.isRefusing = true;
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.close();
}

test('after one visit everything works with no host, and no large file came twice', async ({
  host,
  open,
  context,
}) => {
  const first = await open();
  await waitForCopy(first);
  assert.deepEqual(largeFilesSent(host), ['collections.bin', 'network.bin', 'service-relaxed.bin']);
  await goOffline(host, first);

  const failed = [];
  context.on('requestfailed', (request) => failed.push(request.url()));
  const page = await open('index.html?from=a-link');
  const [licences] = await Promise.all([context.waitForEvent('page'), press(page, 'Licences')]);
  await sees(licences, /jansson/i);
  await press(page, 'Play the computer');
  await play(page, 'E5');
  await page.locator('.playable .stone').nth(1).waitFor();
  await press(page, 'Learn');
  await press(page, 'Begin');
  await play(page, 'C3');
  await press(page, 'Study');
  const buffer = gzipSync(tarOf('a.sgf', '(;SZ[9]PB[Ada]PW[Bo];B[ee])'));
  await page.getByLabel('Choose a file').setInputFiles({ name: 'a.tar.gz', mimeType: '', buffer });
  await sees(page, 'Ada');
  // A system keeps its own copy of the manifest and its icons.
  assert.deepEqual(
    failed.filter((url) => !/\.(webmanifest|png)$/.test(url)),
    [],
  );
});

test('a game with the computer, begun while the copy is made, fetches the network once', async ({
  host,
  open,
}) => {
  // The service worker gets the network, and cannot finish before the computer has moved.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.intercept = (name) => (name.endsWith('collections.bin') ? held : undefined);
  const page = await open();
  await waitForValue(() => largeFilesSent(host).includes('network.bin'), true);
  await press(page, 'Play the computer');
  await play(page, 'E5');
  await page.locator('.playable .stone').nth(1).waitFor();
  release();
  await press(page, 'Play');
  await waitForCopy(page);
  assert.deepEqual(largeFilesSent(host), ['collections.bin', 'network.bin', 'service-relaxed.bin']);
});

test('a wrong file is not stored, and the copy is made once the host is right', async ({
  host,
  open,
}) => {
  host.intercept = (name) =>
    name.endsWith('network.bin') ? { body: '<h1>Not found</h1>' } : undefined;
  const page = await open();
  await sees(page, "Not saved for use offline: the host does not have this version's network.bin.");
  assert.equal(await page.evaluate(() => navigator.serviceWorker.controller), null);
  await waitForValue(
    () => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())),
    true,
  );

  // The browser's own cache now has the wrong file. And index.html plays no part in the copy.
  host.intercept = (name) => (name === 'index.html' ? { body: 'Another version' } : undefined);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await waitForCopy(page);
  await goOffline(host, page);
  const later = await open();
  await press(later, 'Play the computer');
  await play(later, 'E5');
  await later.locator('.playable .stone').nth(1).waitFor();
});

test('a site within another, and an app beside them, keep their own caches', async ({
  host,
  open,
}) => {
  host.others.set(`${host.prefix}inner/`, SITE);
  const outer = await open();
  await outer.evaluate(() => caches.open('another app').then(() => {}));
  await waitForCopy(outer);
  const before = await cacheNames(outer);
  const inner = await open('inner/');
  await sees(inner, 'Works offline.');
  await inner.waitForFunction(() => {
    const { scriptURL, state } = navigator.serviceWorker.controller;
    return scriptURL.includes('/inner/') && state === 'activated';
  });
  const after = await cacheNames(inner);
  assert.deepEqual(
    after.filter((name) => !name.includes('/inner/')),
    before,
  );
  assert.deepEqual([before.length, after.length], [2, 3]);
  assert.equal(await inner.getByText('A new version').isVisible(), false);

  await goOffline(host, outer);
  for (const address of ['', 'inner/']) await sees(await open(address), 'Play Go');
});

test('a browser that gains relaxed SIMD while offline runs the build that it has', async ({
  host,
  open,
}) => {
  // The service worker's probe is made to fail, and the page's is not.
  const code = readFileSync(join(SITE, 'service-worker.js'), 'utf8');
  const body = `WebAssembly.validate = () => false; ${code}`;
  host.intercept = (name) =>
    name === 'service-worker.js' ? { type: 'text/javascript', body } : undefined;
  const page = await open();
  await waitForCopy(page);
  assert.ok(largeFilesSent(host).includes('service.bin'));
  await goOffline(host, page);
  await sees(await open(), 'Play Go');
});

test('a copy that another app has deleted is made again', async ({ host, open }) => {
  const page = await open();
  await waitForCopy(page);
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.reload();
  await waitForCopy(page);
  await goOffline(host, page);
  await sees(await open('#/learn'), 'Learn Go');
});

testWithProfile(
  'over plain HTTP it plays and keeps a game, and says that there is no copy',
  async ({ host, open }) => {
    const page = await open(host.url.replace('127.0.0.1', LAN_NAME));
    await sees(page, 'Not saved for use offline: that needs HTTPS.');
    await press(page, 'Two at this screen');
    await play(page, 'E5');
    await page.reload();
    await stoneAt(page, 'E5').waitFor();
  },
);

test('it says why it cannot start: from a file, in an old browser, or with its files gone', async ({
  host,
  open,
  context,
}) => {
  await sees(
    await open(pathToFileURL(join(SITE, 'index.html'))),
    'does not run tengen from a file',
  );

  const lacks = {
    WebAssembly: 'delete window.WebAssembly',
    'WebAssembly SIMD': 'WebAssembly.validate = () => false',
    'module workers': 'window.Worker = class { terminate() {} }',
    DecompressionStream: 'delete window.DecompressionStream',
  };
  for (const [feature, script] of Object.entries(lacks)) {
    const page = await context.newPage();
    await page.addInitScript(script);
    await page.goto(host.url);
    await sees(page, `or has ${feature} switched off. It needs Safari or iOS 16.4`);
  }
  assert.deepEqual(largeFilesSent(host), []);

  host.intercept = (name) => (name === 'index.html' ? undefined : { status: 404 });
  await sees(await open(), 'A part of tengen could not be loaded.');
});
