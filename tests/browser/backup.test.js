// Backing up, and restoring in another browser, on another server or on the static site.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

import { PHONE, Server, serverTest, test, waitForValue } from './harness.js';

const SAMPLE = readFileSync(new URL('../compatibility/backup-1.json', import.meta.url), 'utf8');

const report = (visitor) => visitor.page.locator('dialog[open] [role=status]').innerText();

async function backUp(visitor) {
  await visitor.open('#/games');
  const text = await visitor.download('Back up');
  assert.match(await report(visitor), /holds the keys to your seats/);
  await visitor.press('Done');
  return text;
}

/** Returns the report, as one line. */
async function restore(visitor, content, shot) {
  await visitor.open('#/games');
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await visitor.page.getByRole('button', { name: 'Restore' }).setInputFiles(file);
  await visitor.sees('Done', 'dialog[open] button');
  if (shot) await visitor.inspect(shot);
  const said = await report(visitor);
  await visitor.press('Done');
  return said.replace(/\s+/g, ' ');
}

/** What a browser has stored under keys that begin so. */
const stored = (visitor, start) =>
  visitor.page.evaluate(
    (prefix) =>
      Object.keys(localStorage).flatMap((key) =>
        key.startsWith(prefix) ? [JSON.parse(localStorage[key])] : [],
      ),
    `tengen.${start}`,
  );

async function comment(visitor, { id, token }, text) {
  await visitor.server.ask(`studies/${id}/edit`, { edit: 'comment', key: 0, text }, token);
}

async function comments(visitor) {
  const studies = await stored(visitor, 'study.');
  const shown = await Promise.all(studies.map(({ id }) => visitor.server.ask(`studies/${id}`)));
  return shown.map(({ nodes }) => nodes[0].comment).sort();
}

test('a backup of the first version is restored once, with its unsent edit', async (server) => {
  const visitor = await server.visitor('#/games', { device: PHONE });
  assert.match(
    await restore(visitor, SAMPLE, 'phone-restored'),
    /^Added: 2 games, 1 study and 1 set\. Also restored: 1 solved exercise and \d settings\.$/,
  );
  await visitor.sees('Zoë');
  await visitor.sees('White wins by resignation');
  await visitor.inspect('phone-games');
  await waitForValue(() => comments(visitor), ['Not sent yet']);
  assert.equal(
    await restore(visitor, SAMPLE),
    'Here already, the same or newer: 2 games, 1 study and 1 set.',
  );
  const [set] = await stored(visitor, 'set.');
  const [pupil] = await stored(visitor, 'pupil.');
  const { problems } = await server.ask(`sets/${set.id}?${new URLSearchParams({ pupil })}`);
  assert.deepEqual(
    problems.map(({ solved }) => solved),
    [true],
  );
  await visitor.download('Back up');
  await visitor.inspect('phone-backed-up');
});

test('things come from a server and go back, and two ways are both kept', async (other, context) => {
  const server = new Server();
  context.after(() => server.end());
  await server.start('--seed', '2');
  const { owner: home, ...study } = await server.owner('(;SZ[9]C[First];B[ee])', '0');
  const game = await server.localGame({}, 'E5');
  await home.open(game.hash);
  await home.at('E5', '.stone').waitFor();
  await home.open(server.hostHash);
  await waitForValue(() => stored(home, 'host'), [server.hostKey]);
  const first = await backUp(home);
  assert.ok(!first.includes(server.hostKey));

  const away = await other.visitor();
  assert.match(await restore(away, first), /^Added: 1 game and 1 study\./);
  const [[seat], [copy]] = [await stored(away, 'seat.'), await stored(away, 'study.')];
  await away.open(`#/game/${seat.id}`);
  await away.play('C3');
  await comment(away, copy, 'Second');
  assert.match(await restore(away, first), /^Here already.*: 1 game and 1 study\.$/);
  const second = await backUp(away);

  // Even a browser that has never seen them finds the originals.
  const stranger = await server.visitor();
  assert.match(await restore(stranger, second), /^Brought up to date: 1 game and 1 study\./);
  assert.match(await restore(home, second), /^Here already.*: 1 game and 1 study\.$/);
  assert.equal((await server.ask(`games/${game.id}`)).moves, 2);
  assert.deepEqual(await comments(home), ['Second']);

  await server.play(game.id, ['A1'], game.token);
  await other.play(seat.id, ['A2'], seat.token);
  await comment(home, study, 'At home');
  await comment(away, copy, 'Away');
  const third = await backUp(away);
  assert.match(await restore(home, third), /^Changed on both sides.*: 1 game and 1 study\.$/);
  assert.match(await restore(home, third), /^Here already.*: 1 game and 1 study\.$/);
  assert.deepEqual(await comments(home), ['At home', 'Away']);
  await waitForValue(() => home.page.locator('.games li').count(), 2);
});

test('a file that is saved again is read, and a bad one is refused', async (server) => {
  const visitor = await server.visitor('#/games', { device: PHONE });
  const backup = JSON.parse(SAMPLE);
  const plain = JSON.stringify(backup, null, 2);
  for (const [content, wanted] of [
    ['(;SZ[9])', /no backup of tengen/],
    ['', /no backup of tengen/],
    ['{"items": []}', /no backup of tengen/],
    [SAMPLE.slice(0, -200), /cut short/],
    [JSON.stringify({ ...backup, version: 2 }), /newer tengen.* is 2/],
    [JSON.stringify({ ...backup, items: null }), /damaged/],
    [Buffer.from(plain, 'latin1'), /another charset/],
  ])
    assert.match(await restore(visitor, content), wanted);
  assert.deepEqual(await stored(visitor, ''), []);

  const damaged = JSON.parse(SAMPLE);
  damaged.items[0].content.events.push(['play', 'B', 999, 1]);
  damaged.items[1].id = '../host/kept';
  Object.assign(damaged.browser, { name: 5, host: 'h'.repeat(22) });
  const said = await restore(visitor, JSON.stringify(damaged), 'phone-not-restored');
  assert.match(said, /^Added: 1 study and 1 set\..* Not restored: 3\. Damaged in the file\./);
  assert.match(said, /Item 2; The setting “name” Event \d+ of the game is not possible/);
  assert.deepEqual(await stored(visitor, 'host'), []);

  const saved = `\ufeff${plain.replaceAll('\n', '\r\n')}`;
  assert.match(await restore(visitor, Buffer.from(saved, 'utf16le')), /^Added: 2 games\. Here/);
  await visitor.sees('Zoë');
  assert.match(await restore(visitor, saved), /^Here already.*: 2 games, 1 study and 1 set\.$/);
});

serverTest.http('a restore waits out the rate limit, and survives a cut', async (server) => {
  const visitor = await server.visitor('#/games');
  await backUp(visitor);
  let added = 0;
  const refusal = { status: 429, json: { code: 'rate', error: 'too many requests' } };
  await visitor.page.route('**/api/backup', (route) => {
    added++;
    return added === 1 ? route.fulfill(refusal) : added === 2 ? route.abort() : route.continue();
  });
  assert.match(await restore(visitor, SAMPLE), /cannot be reached\. Restore the file again/);
  assert.match(await restore(visitor, SAMPLE), /^Added: /);
  const kinds = await Promise.all(['seat.', 'study.', 'set.'].map((key) => stored(visitor, key)));
  assert.deepEqual(
    kinds.map(({ length }) => length),
    [2, 1, 1],
  );
});

test('without localStorage a backup still holds what the tab knows', async (server) => {
  const before = (page) =>
    page.addInitScript(`Object.defineProperty(window, 'localStorage', {
      get() { throw new DOMException('forbidden', 'SecurityError'); } })`);
  const visitor = await server.visitor('#/games', { before });
  assert.match(await restore(visitor, SAMPLE), /cannot store all of it, so keep the file/);
  const { items, browser } = JSON.parse(await backUp(visitor));
  assert.deepEqual([items.length, browser.name], [4, 'Zoë']);
});
