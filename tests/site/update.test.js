// From one version of the site to the next.
import assert from 'node:assert/strict';

import { waitForValue } from '../browser/waiting.js';
import {
  cacheNames,
  control,
  largeFilesSent,
  play,
  press,
  rebuild,
  sees,
  stoneAt,
  test,
  versionIn,
  versionOf,
  waitForCopy,
} from './shell-harness.js';
import { SITE } from './static-host.js';

const NEXT = rebuild('The next version.');
const [OLD, NEW] = [SITE, NEXT].map(versionIn);

const storedVersions = async (page) =>
  (await cacheNames(page)).map((name) => name.split(' ').at(-1));

const isWaiting = (page) =>
  page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting);

/** Puts another version on the host, and has the page look for it as when it is shown. */
async function publish(host, page, folder = NEXT) {
  host.folder = folder;
  host.sent = [];
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

async function openWithUpdateWaiting(host, open) {
  const page = await open();
  await waitForCopy(page);
  await publish(host, page);
  await control(page, 'Update').waitFor();
  return page;
}

/** Checks that a tab runs one version, and has loaded nothing of another. */
async function assertRuns(page, version) {
  await waitForValue(() => versionOf(page).catch(() => 'reloading'), version);
  await page.locator('main > div').waitFor();
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  assert.deepEqual(
    new Set(loaded.flatMap((url) => url.match(/\b[\da-f]{12}\b/) ?? [])),
    new Set([version]),
  );
}

test('an update comes during a game, waits for it, and is taken by a button', async ({
  host,
  open,
}) => {
  const page = await open();
  await waitForCopy(page);
  await press(page, 'Two at this screen');
  await play(page, 'E5');
  const game = page.url();
  await publish(host, page);
  await waitForValue(() => isWaiting(page), true);
  assert.deepEqual(largeFilesSent(host), [], 'they have not changed');
  await play(page, 'C3');
  assert.equal(await control(page, 'Update').count(), 0);

  await press(page, 'Learn'); // whose old code the host no longer has
  await sees(page, 'Learn Go');
  await assertRuns(page, OLD);
  host.isRefusing = true;
  await press(page, 'Update');
  await assertRuns(page, NEW);
  await waitForValue(() => storedVersions(page), [NEW]);
  await sees(page, 'Works offline.');
  assert.equal(await control(page, 'Update').count(), 0);
  await page.goto(game);
  await stoneAt(page, 'C3').waitFor();
  await play(page, 'G7');
});

test('a reload of the only tab takes the update, and then one that takes it back', async ({
  host,
  open,
}) => {
  const page = await openWithUpdateWaiting(host, open);
  await page.reload();
  await assertRuns(page, NEW);
  await publish(host, page, SITE);
  await control(page, 'Update').waitFor();
  await assertRuns(page, NEW);
  await page.reload();
  await assertRuns(page, OLD);
  assert.deepEqual(await storedVersions(page), [OLD]);
});

test('while another tab is open, neither the button nor a reload updates; closing all does', async ({
  host,
  open,
  context,
}) => {
  const page = await openWithUpdateWaiting(host, open);
  const other = await open();
  await press(other, 'Two at this screen');
  await play(other, 'E5');
  // The offer was made before that tab opened. A real click might first give the focus, and end it.
  await page.locator('.offer button').dispatchEvent('click');
  await sees(page, 'is open in another tab or window');
  await page.reload();
  await sees(page, 'Works offline.');
  assert.equal(await control(page, 'Update').count(), 0);
  await play(other, 'C3');
  for (const tab of [page, other]) await assertRuns(tab, OLD);

  const outside = await context.newPage();
  await outside.goto(new URL('/elsewhere', host.url).href);
  for (const tab of [page, other]) await tab.close();
  await waitForValue(() => storedVersions(outside), [NEW]);
  await assertRuns(await open(), NEW);
});

test('an update is refused while something is unsaved', async ({ host, open }) => {
  const page = await openWithUpdateWaiting(host, open);
  await page.evaluate(() => (Worker.prototype.postMessage = () => {})); // so the request stays open
  await press(page, 'Two at this screen');
  await press(page, 'Update');
  await sees(page, 'Something is not saved yet');
  assert.deepEqual(await storedVersions(page), [OLD, NEW].sort());
});

test('half an update leaves the old version whole, and is finished later', async ({
  host,
  open,
}) => {
  const page = await open();
  await waitForCopy(page);
  host.intercept = (name) => (name.endsWith('licences.txt') ? { status: 503 } : undefined);
  const failure = page.evaluateHandle(() => ({
    report: new Promise(
      (resolve) => (navigator.serviceWorker.onmessage = ({ data }) => resolve(data)),
    ),
  }));
  await failure;
  await publish(host, page);
  assert.match((await (await failure).evaluate(({ report }) => report)).failure, /licences\.txt/);

  host.isRefusing = true;
  await page.reload();
  await press(page, 'Learn');
  await sees(page, 'Learn Go');
  await sees(page, 'Works offline.');
  await assertRuns(page, OLD);
  assert.equal(await control(page, 'Update').count(), 0);

  Object.assign(host, { isRefusing: false, intercept() {} });
  await publish(host, page);
  await press(page, 'Update');
  await assertRuns(page, NEW);
});
