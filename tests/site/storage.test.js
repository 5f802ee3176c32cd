// The device's store when it is full, forbidden, old, new, or has lost its tokens.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { PHONE, siteTest, waitForValue } from '../browser/harness.js';
import { quotaSetter } from './quota.js';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const FIRST_VERSION = JSON.parse(readFileSync(pathOf('../compatibility/indexeddb-1.json'), 'utf8'));

async function blankTab(site) {
  const page = await site.context.newPage();
  await page.route('**/database.js', (route) =>
    route.fulfill({ path: pathOf('../../bindings/wasm/host/database.js') }),
  );
  await page.goto(new URL('/outside-the-site', site.url).href);
  return page;
}

const playedPoints = (backup) =>
  JSON.parse(backup)
    .items.flatMap(({ content }) => content.events)
    .flatMap(([kind, , point]) => (kind === 'play' ? point : []));

siteTest(
  'play goes on in a full store, and is saved later',
  { isPersistent: true },
  async (site) => {
    const { id } = await site.localGame({}, 'A9');
    await site.restartBrowser(); // since Chromium remembers for a while that there was room
    const setQuota = await quotaSetter(site);
    await setQuota(1);
    const visitor = await site.visitor(`#/game/${id}`, { device: PHONE });
    await visitor.play('B9');
    await visitor.sees('This browser’s storage is full. You can play on', '.notice');
    await visitor.play('C9');
    await visitor.assertInSight(
      '.notice span',
      '.notice button',
      '.playable',
      'button:text("Resign")',
    );
    await visitor.inspect('site-full-store');
    assert.deepEqual(playedPoints(await visitor.download('Download')), [0, 1, 2]);

    const second = await site.visitor(`#/game/${id}`);
    await second.sees('storage is full', '.notice');
    await second.at('C9', '.stone').waitFor();
    await second.play('D9');

    await setQuota();
    await second.page.locator('.notice:empty').waitFor({ state: 'attached' });
    await site.restartBrowser();
    assert.equal((await site.ask(`games/${id}`)).moves, 4);
  },
);

siteTest('a full store lets things be deleted', { isPersistent: true }, async (site) => {
  const [kept, deleted] = [await site.localGame({}), await site.localGame({})];
  await site.restartBrowser();
  await (
    await quotaSetter(site)
  )(1);
  await site.play(kept.id, ['A1'], kept.token);
  await site.ask(`games/${deleted.id}/delete`, {}, deleted.token);
  await site.restartBrowser();
  const { games } = await site.ask(`games?games=${kept.id},${deleted.id}`);
  const states = games.map(({ phase, moves }) => [phase, moves]);
  assert.deepEqual(states, [
    ['play', 0],
    ['gone', undefined],
  ]);
});

const BLOCKED = { profile: { default_content_setting_values: { cookies: 2 } } };

siteTest('play goes on where nothing may be stored', { preferences: BLOCKED }, async (site) => {
  const visitor = await site.visitor();
  await visitor.sees('This browser does not let tengen use its storage', '.notice');
  await visitor.press('Play the computer');
  await visitor.play('A9');
  await waitForValue(async () => (await visitor.stones()).split(' ').length, 2);
  await visitor.press('My games');
  await visitor.sees('2 moves');
  assert.equal(playedPoints(await visitor.download('Download'))[0], 0);
});

siteTest('unsaved work outlasts an error in its worker', { preferences: BLOCKED }, async (site) => {
  const visitor = await site.visitor();
  await visitor.press('Two at this screen');
  await visitor.play('C3');
  const reported = visitor.page.waitForEvent('pageerror');
  await visitor.page.workers()[0].evaluate('reportError(new Error("stray"))');
  await reported;
  site.errors = site.errors.filter((error) => !error.includes('stray'));
  await visitor.play('G7');
  assert.equal(await visitor.stones(), 'C3 G7');
});

siteTest('the browser is asked to keep the store once it holds something', async (site) => {
  const before = (page) =>
    page.addInitScript('window.asked = 0; navigator.storage.persist = async () => ++window.asked');
  const visitor = await site.visitor('', { before });
  await visitor.sees('Play Go');
  assert.equal(await visitor.page.evaluate('asked'), 0);
  await visitor.press('Two at this screen');
  await visitor.play('E5');
  assert.equal(await visitor.page.evaluate('asked'), 1);
});

/** Runs in a tab, with none of the site's code: it makes the store as that version left it. */
async function writeStore({ version, stores }) {
  const request = indexedDB.open('tengen', version);
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      for (const [key, value] of Object.entries(entries)) store.put(value, key);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

siteTest(
  'a store of version 1 opens whole, though localStorage has lost its tokens',
  async (site) => {
    await (await blankTab(site)).evaluate(writeStore, FIRST_VERSION);
    const visitor = await site.visitor('#/games');
    await visitor.sees('Black wins by resignation');
    await visitor.page.locator('.games a', { hasText: 'Ann' }).click();
    await waitForValue(() => visitor.stones(), 'C3 E5 G7');
    await visitor.play('D4');

    await visitor.press('Study');
    await visitor.page.locator('.games a', { hasText: 'Corners' }).click();
    await visitor.page.locator('.playable').waitFor();
    const documents = Object.values(FIRST_VERSION.stores.documents).map((text) => JSON.parse(text));
    const [study, set] = ['study', 'set'].map((name) =>
      documents.find(({ kind }) => kind === name),
    );
    const ask = (path, body) => site.ask(`studies/${study.id}${path}`, body, study.token);
    assert.equal((await ask('')).nodes[1].comment, 'Too small');
    const { complete, kept, progress } = await ask('/review', {});
    assert.deepEqual([complete, kept, progress], [true, true, '']);
    assert.equal((await ask('/edit', { key: 0, edit: 'undo' })).nodes[1].comment, undefined);
    const { title, pupils } = await site.ask(`sets/${set.id}`, undefined, set.token);
    assert.deepEqual(
      [title, pupils[0].name, pupils[0].attempts[0].slice(1)],
      ['Week 1', 'Kim', [1, 1]],
    );
  },
);

/** Runs in a tab: opens the store with two more steps, each of which adds to every document. */
async function migrate(isFaulty) {
  const { Database, STEPS, resultOf } = await import('/database.js');
  const append = (mark) => async (_, transaction) => {
    const documents = transaction.objectStore('documents');
    for (const id of await resultOf(documents.getAllKeys()))
      documents.put((await resultOf(documents.get(id))) + mark, id);
    if (isFaulty && mark === '\n') throw new Error('a faulty step');
  };
  const read = (steps) =>
    new Database(steps).transact('readonly', ({ documents }) => resultOf(documents.getAll()));
  return read([...STEPS, append(' '), append('\n')]).catch(() => read(STEPS));
}

siteTest('migrations happen in order, once, and wholly or not at all', async (site) => {
  const tab = await blankTab(site);
  await tab.evaluate(writeStore, FIRST_VERSION);
  const texts = Object.entries(FIRST_VERSION.stores.documents)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, text]) => text);
  const older = await site.visitor();
  await older.sees('Play Go');
  assert.deepEqual(await tab.evaluate(migrate, true), texts);
  const migrated = texts.map((text) => `${text} \n`);
  assert.deepEqual(await tab.evaluate(migrate, false), migrated);

  await older.press('Two at this screen');
  await older.sees('A newer tengen has opened this browser’s storage', '.notice');
  await older.play('E5');
  assert.deepEqual(await tab.evaluate(migrate, false), migrated);
});
