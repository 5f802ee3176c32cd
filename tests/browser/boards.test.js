// Boards of every shape, drawn and played on.
import assert from 'node:assert/strict';

import { PHONE, test } from './harness.js';

test('a click on each kind of board plays the point that is drawn there', async (server) => {
  const player = await server.visitor();
  for (const board of ['9x13', 'cylinder:7', 'hexagonal:4', 'triangular:5', '4x4x4']) {
    const { points } = await server.ask(`board?board=${board}`);
    const [first, ...others] = [7, 0, 12, points.length - 1].map((i) => points[i].name);
    const game = await server.localGame({ board }, [first, ...others].join(' '));
    await player.open(game.hash);
    await player.page.waitForURL(`**/game/${game.id}`);
    await player.sees(`White played ${others.at(-1)}`);
    await player.inspect(`desktop-${board.replace(':', '-')}`);
    const { x, y, width, height } = await player.at(others.at(-1), '.mark').boundingBox();
    await player.press('Undo');
    await player.sees('White to play');
    await player.page.mouse.click(x + width / 2, y + height / 2);
    await player.sees(`White played ${others.at(-1)}`);
  }
});

test('a torus shows its wrap-around, and can be played on past the edge', async (server) => {
  const game = await server.localGame({ board: 'torus:9' }, 'B5 A5 A6 E5 A4 E7');
  const player = await server.visitor(game.hash);
  await player.sees('Black to play');
  await player.pickAt(-1, 4);
  await player.sees('Black played J5 and captured 1 stone');
  assert.equal(await player.page.locator('.playable .wrapped .stone').count(), 4);
  await player.inspect('desktop-torus');
});

test('a graph file from Windows is played on, and a faulty one is explained', async (server) => {
  const player = await server.visitor('', { device: PHONE });
  await player.choose({ size: 'other', shape: 'file' });
  const upload = (buffer) =>
    player.page
      .getByLabel('Graph file')
      .last()
      .setInputFiles({ name: 'g.txt', mimeType: 'text/plain', buffer });
  await upload(Buffer.from('a b\nc c\n'));
  await player.press('Two at this screen');
  await player.sees('line 2', '[role=alert]');
  const ring = ['Köln', 'Wien', 'Praha', 'Oslo', 'Bern', 'Roma'];
  const lines = ring.map((name, i) => `${name} ${ring[(i + 1) % 6]}\r\nhub ${name}\r\n`);
  await upload(Buffer.from(`\ufeff${lines.join('')}`, 'utf16le'));
  await player.press('Two at this screen');
  await player.sees('Black to play');
  await player.page.keyboard.type('Köln\n');
  await player.page.keyboard.type('hub\n');
  await player.sees(/played hub/);
  await player.inspect('phone-graph');
});

test('a fixed handicap stands on the star points, under the labels that were chosen', async (server) => {
  const game = await server.localGame({ board: '19', handicap: 3, coords: 'book' });
  const player = await server.visitor(game.hash);
  await player.sees('White to play');
  assert.equal(await player.stones(), 'D16 D4 Q16');
  await player.pick('J10');
  await player.sees('White played 10J');
  await player.at('K10', '.stone').waitFor();
});
