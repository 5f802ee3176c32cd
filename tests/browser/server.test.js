// Many tabs on one server, a server that dies, links and QR codes, and the host.
import assert from 'node:assert/strict';

import jsQR from 'jsqr';

import { IS_SITE, PHONE, serverTest, test } from './harness.js';

async function playInTenTabs(server, before) {
  const tabs = [];
  for (let i = 0; i < 10; i++) {
    const game = await server.localGame({});
    await before?.hide(tabs.at(-1)?.tab);
    const tab = await server.visitor(game.hash, { sameAs: tabs[0]?.tab, before: before?.prepare });
    await tab.sees('Black to play');
    tabs.push({ tab, game });
  }
  await before?.hide(tabs.at(-1).tab);
  for (const { tab, game } of tabs) {
    await server.play(game.id, ['E5'], game.token);
    await before?.show(tab);
    await tab.sees('Black played E5');
    await tab.play('C3');
    await before?.hide(tab);
  }
}

test('ten open tabs all get their games’ events and can play', async (server) => {
  await playInTenTabs(server);
});

test('many tabs can play in a browser with no shared workers', async (server) => {
  // Headless tabs are never hidden, so they are told that they are.
  const setHidden = (value) => (tab) =>
    tab?.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await playInTenTabs(server, {
    prepare: (page) => page.addInitScript('delete window.SharedWorker'),
    hide: setHidden(true),
    show: setHidden(false),
  });
});

test('a game at one screen goes on after the service is killed, with no reload', async (server) => {
  const game = await server.localGame({ clock: '10m' });
  const player = await server.visitor(game.hash);
  await player.play('E5');
  await server.restart();
  await player.seesNoAlert();
  await player.play('C3');
  await server.play(game.id, ['G3'], game.token);
  await player.sees('Black played G3');
  assert.equal(await player.stones(), 'C3 E5 G3');
});

serverTest.twoDevices(
  'a game goes on after the server is killed, with no reload',
  async (server) => {
    const [black, white] = await server.friends({ clock: '10m' });
    await black.play('E5');
    await server.stop('SIGKILL');
    await white.sees('The connection is lost', '[role=alert]');
    await server.start();
    await white.sees('Your turn');
    await white.play('C3');
    await black.sees('White played C3');
    await black.play('G3');
    await white.sees('Black played G3');
    assert.equal(await white.page.getByRole('alert').innerText(), '');
    assert.equal(await white.stones(), 'C3 E5 G3');
  },
);

serverTest.twoDevices(
  'the QR code holds the invitation, at the address for others',
  async (server) => {
    const player = await server.visitor('', { device: PHONE });
    await player.press('Invite a friend');
    await player.sees('This link works only on this computer');
    await server.stop('SIGTERM');
    await server.start('--public-url', 'https://club.example/go/');
    const picture = await player.page.getByRole('img', { name: 'QR code' }).screenshot();
    const [pixels, width, height] = await player.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
        canvas.drawImage(image, 0, 0);
        const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
        return [[...data], width, height];
      },
      [...picture],
    );
    const link = await player.page.getByLabel('Invitation link').inputValue();
    assert.match(link, /^https:\/\/club\.example\/go\/#\/join\/\w{12}\/\w{22}$/);
    assert.equal(jsQR(new Uint8ClampedArray(pixels), width, height).data, link);
    await player.inspect('phone-invitation');
  },
);

test('under a path the page asks for nothing outside it', async (server) => {
  const home = IS_SITE ? server.url : `${server.url}go/`; // the site is always under one
  if (!IS_SITE) {
    await server.stop('SIGTERM');
    await server.start('--public-url', 'https://club.example/go/');
  }
  const asked = [];
  const before = (page) => page.on('request', (request) => asked.push(request.url()));
  const player = await server.visitor(home, { before });
  await player.press('Play the computer');
  await player.sees('You play Black');
  await player.play('E5');
  await player.sees('White played');
  assert.ok(asked.length > (IS_SITE ? 5 : 10));
  for (const url of asked) assert.ok(url.startsWith(home), url);
});

serverTest.host(
  'the host sees all games, downloads them, and reissues a lost seat',
  async (server) => {
    await server.localGame({ board: '13' }, 'D4 K10 K4');
    const [black] = await server.friends();
    const host = await server.visitor(server.hostHash);
    await host.sees('2 games');
    assert.ok(host.page.url().endsWith('#/host'));
    await host.inspect('desktop-host');
    const records = await host.download('Download all games');
    assert.deepEqual(records.match(/SZ\[\d+\]/g), ['SZ[13]', 'SZ[9]']);

    await host.page.getByRole('button', { name: 'Reissue a seat' }).first().click();
    await host.press('Black’s seat');
    const link = await host.page.getByLabel('Invitation link').inputValue();
    const newcomer = await server.visitor(link, { device: PHONE });
    await newcomer.press('Play as Black');
    await newcomer.sees('Your turn');
    await black.sees('Your seat has been reissued', '[role=alert]');
    await newcomer.play('E5');
    await newcomer.press('My games');
    await newcomer.sees('White to play', '.games');
    await newcomer.inspect('phone-my-games');
    await newcomer.open('#/host');
    await newcomer.sees('Only the host may do that');
  },
);
