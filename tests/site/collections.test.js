// Collections on the device: their store, their workers, and what is downloaded for them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { siteTest, waitForValue } from '../browser/harness.js';
import { quotaSetter } from './quota.js';
import { largeFilesSent, waitForCopy } from './shell-harness.js';

const GAMES = ['cc];W[gg', 'gg];W[cc', 'ee];W[cc']
  .map((moves, i) => `(;SZ[9]PB[Ann]PW[Bob]DT[200${i}]RE[B+R];B[${moves}])`)
  .join('');
const SEARCH = { board: '9', stones: `${'.'.repeat(20)}X${'.'.repeat(60)}` };

const namesIn = async (site) =>
  (await site.ask('collections?ids=')).collections.map(({ name }) => name);

/** The status and the content of an answer that may be a refusal. */
async function outcome(site, path, body) {
  const { status, text } = await site.send(path, { method: body ? 'POST' : 'GET', body });
  return { status, ...JSON.parse(text) };
}

/** A blank tab with the site's backend. Its `orders` are what it has sent to workers for
 * collections, and `workers` those that it has not ended. While `holds(kind)`, an order is not
 * passed on, as if its work took long. */
async function watchedTab(site) {
  const page = await site.context.newPage();
  site.collectErrors(page);
  await page.goto(new URL('/outside-the-site', site.url).href);
  await page.evaluate(async (url) => {
    window.backend = (await import(url)).startDeviceBackend();
    Object.assign(window, { orders: [], workers: new Set(), holds: () => false });
    const { postMessage, terminate } = Worker.prototype;
    Worker.prototype.postMessage = function (order, ...rest) {
      const kind = ['open', 'question', 'upload'].find((name) => name in order);
      if (kind) (window.orders.push(kind), window.workers.add(this));
      if (!kind || !window.holds(kind)) postMessage.call(this, order, ...rest);
    };
    Worker.prototype.terminate = function () {
      window.workers.delete(this);
      terminate.call(this);
    };
    window.send = (path, body, signal) =>
      window.backend.fetch(path, { method: body ? 'POST' : 'GET', body, signal }).then(
        (response) => response.json(),
        (error) => error.name,
      );
  }, site.backendUrl);
  return page;
}

const send = (page, ...values) => page.evaluate((values) => window.send(...values), values);

/** How many collections the store has, and how many parts of indexes. */
const storedCounts = (page) =>
  page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('tengen-collections'));
    const count = (name) => resultOf(database.transaction(name).objectStore(name).count());
    return Promise.all(['collections', 'parts'].map(count));
  });

siteTest('a collection is shared by the tabs, until one deletes it', async (site) => {
  assert.deepEqual(await namesIn(site), []);
  assert.ok(!site.host.sent.some(({ name }) => /collections\.bin|collection-thread/.test(name)));
  const { id, token, bytes, ...added } = await site.ask('collections?name=+Club+', GAMES);
  assert.match(`${id} ${token}`, /^\w{12} \w{22}$/);
  assert.deepEqual(added, { name: 'Club', games: 3, offered: false, unreadable: 0, problem: null });

  const tab = await watchedTab(site);
  assert.deepEqual(await send(tab, 'collections'), {
    collections: [{ id, name: 'Club', games: 3, bytes, offered: false }],
    largest_upload: 256 << 20,
  });
  const { hits } = await send(tab, `collections/${id}/search`, JSON.stringify(SEARCH));
  assert.deepEqual(
    hits.map(({ index }) => index),
    [1, 0],
  );
  assert.match(await site.text(`collections/${id}/sgf?index=2`), /;B\[ee\]/);
  const sgf = '(;SZ[9];B[ee];W[aa])';
  assert.equal((await site.ask(`collections/${id}/known-play`, { sgf })).left_at, 2);

  await site.ask(`collections/${id}/delete`, {});
  assert.equal((await send(tab, `collections/${id}/games`)).code, 'no-collection');
  assert.deepEqual(await storedCounts(tab), [0, 0]);
});

siteTest(
  'collections work offline, and after a reload',
  { hasServiceWorker: true },
  async (site) => {
    const visitor = await site.visitor();
    const { page } = visitor;
    const send = async (path, body) => {
      const request = { method: body ? 'POST' : 'GET', body };
      return page.evaluate(
        async ([url, ...values]) =>
          (await (await import(url)).startDeviceBackend().fetch(...values)).json(),
        [site.backendUrl, path, request],
      );
    };
    await waitForCopy(page);
    assert.ok(largeFilesSent(site.host).includes('collections.bin'));
    site.host.isRefusing = true;
    const { id } = await send('collections', GAMES);
    await page.reload();
    await visitor.press('This device');
    await visitor.sees('also holds a collection of 1 MB. A backup leaves that out', 'dialog');
    assert.equal((await send(`collections/${id}/games`)).games, 3);
  },
);

siteTest('what is refused or not downloaded leaves the next request whole', async (site) => {
  for (const file of ['collection-routes.js', 'collection-thread.js', 'collections.bin']) {
    site.host.intercept = (name) => (name.endsWith(file) ? { status: 404 } : undefined);
    assert.equal((await outcome(site, 'collections', GAMES)).code, 'offline', file);
  }
  site.host.intercept = () => {};
  for (const [path, body, status, code] of [
    ['collections', 'no game', 400, 'invalid'],
    ['collections?name=%07', GAMES, 400, 'invalid'],
    ['collections?title=a', GAMES, 400, 'invalid'],
    ['collections/progress', undefined, 400, 'invalid'],
    ['collections/progress', '{}', 405, 'method'],
    ['collections/abcdefghijkl', undefined, 404, 'no-route'],
    ['collections/abcdefghijkl/delete', undefined, 405, 'method'],
    ['collections/abcdefghijkl/delete', '{}', 404, 'no-collection'],
  ]) {
    const answer = await outcome(site, path, body);
    assert.deepEqual([answer.status, answer.code], [status, code], path);
  }
  const [tab] = site.context.pages();
  const tooLarge = await tab.evaluate(async () => {
    const megabyte = new Blob([new Uint8Array(1 << 20)]);
    const body = new Blob(Array(257).fill(megabyte));
    return (await window.backend.fetch('collections', { method: 'POST', body })).json();
  });
  assert.match(tooLarge.error, /limit of 256 MB/);
  for (const name of ['', '碁'.repeat(101)]) await site.ask(`collections?name=${name}`, GAMES);
  assert.deepEqual(await namesIn(site), ['Games', '碁'.repeat(100)]);
});

siteTest('an upload holds up no search, and ends with its request', async (site) => {
  const tab = await watchedTab(site);
  const { id } = await send(tab, 'collections', GAMES);
  await tab.evaluate((games) => {
    window.holds = (kind) => kind === 'upload';
    window.stopper = new AbortController();
    window.upload = window.send('collections?request=r', games, window.stopper.signal);
  }, GAMES);
  await waitForValue(() => tab.evaluate('workers.size'), 1);
  await tab.evaluate('[...workers][0].onmessage({ data: { games: 2 } })');
  assert.deepEqual(await send(tab, 'collections/progress?request=r'), { games: 2 });
  assert.equal((await send(tab, `collections/${id}/games`)).games, 3);
  assert.equal(await tab.evaluate('stopper.abort(), upload'), 'AbortError');
  assert.equal(await tab.evaluate('workers.size'), 1);
  assert.deepEqual(await send(tab, 'collections/progress?request=r'), { games: 0 });
  assert.deepEqual(await storedCounts(tab), [1, 1]);
});

siteTest('searches that are no longer wanted do not pile up', async (site) => {
  const tab = await watchedTab(site);
  const { id } = await send(tab, 'collections', GAMES);
  const search = [`collections/${id}/search`, JSON.stringify(SEARCH)];
  await tab.evaluate((search) => {
    window.holds = (kind) => kind === 'question';
    window.stopper = new AbortController();
    for (let i = 0; i < 20; i++) window.send(...search, window.stopper.signal);
  }, search);
  await waitForValue(() => tab.evaluate('orders.at(-1)'), 'question');
  await tab.evaluate('holds = () => false; stopper.abort()');
  assert.equal((await send(tab, ...search)).games, 2);
  assert.equal(await tab.evaluate('orders.join(" ")'), 'upload open question open question');
  assert.equal(await tab.evaluate('workers.size'), 1);
});

siteTest('a full store takes no part of a collection', { isPersistent: true }, async (site) => {
  const { id } = await site.ask('collections?name=kept', GAMES);
  await site.restartBrowser(); // since Chromium remembers for a while that there was room
  await (
    await quotaSetter(site)
  )(1);
  const { status, error } = await outcome(site, 'collections', GAMES);
  assert.deepEqual([status, error], [507, 'This browser’s storage is full.']);
  assert.deepEqual(await storedCounts(site.context.pages().at(-1)), [1, 1]);
  assert.equal((await site.ask(`collections/${id}/search`, SEARCH)).games, 2);
  await site.ask(`collections/${id}/delete`, {});
  assert.deepEqual(await namesIn(site), []);
});

siteTest('a forbidden store lists none, and refuses one before any work', async (site) => {
  await site.context.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  });
  assert.deepEqual(await namesIn(site), []);
  const { status, error } = await outcome(site, 'collections', GAMES);
  assert.deepEqual([status, error], [507, 'This browser does not let tengen use its storage.']);
  assert.ok(!largeFilesSent(site.host).includes('collections.bin'));
});

siteTest('a collection that the first version stored opens whole', async (site) => {
  const index = readFileSync(new URL('../compatibility/index-1.bin', import.meta.url));
  const page = await site.context.newPage();
  await page.goto(new URL('/outside-the-site', site.url).href);
  await page.evaluate(
    async (bytes) => {
      const opening = indexedDB.open('tengen-collections', 1);
      opening.onupgradeneeded = () => {
        const id = 'abcdefghijkl';
        const facts = { id, name: 'Old', games: 6, bytes: bytes.length, created: 1 };
        opening.result.createObjectStore('collections').put(facts, id);
        const parts = opening.result.createObjectStore('parts');
        for (const [number, part] of [bytes.slice(0, 999), bytes.slice(999)].entries())
          parts.put(Uint8Array.from(part).buffer, [id, number]);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
    },
    [...index],
  );
  assert.deepEqual(await namesIn(site), ['Old']);
  const { text } = await site.send('collections/abcdefghijkl/sgf?index=2', { method: 'GET' });
  assert.match(text, /PB\[Ben\].*C\[here\].*TR\[aa\]/s);
});
