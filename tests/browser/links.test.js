// Links that hold a study, a position or a game.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';

import jsQR from 'jsqr';

import { DEVICES, IS_SITE, PHONE, siteTest, test } from './harness.js';

const VARIATIONS = '(;SZ[9]PB[申真谞];B[ee](;W[cc];B[gg])(;W[gc]C[Or here];B[cg]))';
const KO = '(;SZ[5]RU[Chinese]KM[3.5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[ee];B[ed];W[bb])';

// As the first release with these links made it. It must always open.
const RELEASED = '#/open/1/end/c1QoySzJSeXSsA6OiraMtXaKTk2NtQ6PTk6O1QQA/868ec7d46fd40a5c';

/** A link as docs/study.md describes it, made without the page's code. */
function linkTo(content, node = 0) {
  const data = deflateRawSync(content).toString('base64url');
  const hash = [...Buffer.from(data)].reduce(
    (sum, byte) => ((sum ^ BigInt(byte)) * 1099511628211n) % 2n ** 64n,
    14695981039346656037n,
  );
  return `#/open/1/${node}/${data}/${hash.toString(16).padStart(16, '0')}`;
}

/** Text that does not compress below so many bytes. */
const noise = (outputLength) => createHash('shake256', { outputLength }).digest('hex');

/** Opens the part of Share that has these links, which a server's page folds away. */
async function openOffer(owner) {
  await owner.press('Share');
  await owner.sees('Share this study', 'dialog');
  if (!IS_SITE) await owner.front.getByText('Send a copy').click();
}

async function linkFrom(owner, what) {
  await openOffer(owner);
  if (what === 'position') await owner.tick('This position');
  return owner.box(`Link that holds the ${what}`).inputValue();
}

async function studyCount(visitor) {
  await visitor.open('#/studies');
  await visitor.sees('Drop a record here');
  return visitor.page.locator('a[href^="#/study/"]').count();
}

for (const [name, device] of DEVICES)
  test(`a study travels in its link, and is opened only once, on a ${name}`, async (server) => {
    const { owner } = await server.owner(VARIATIONS, '4/moves', { device });
    await owner.press('Rename');
    await owner.box('Its title').fill('Week 3 · 定石');
    await owner.press('Save');
    await owner.sees('Week 3', 'h1');
    const link = await linkFrom(owner, 'study');
    await owner.inspect(`${name}-share-study`);

    const others = IS_SITE ? 1 : 0; // there the two share a device
    const friend = await server.visitor(`${link}).`, { device });
    await friend.sees('Week 3 · 定石', 'h1');
    await friend.sees('Or here');
    assert.equal(await friend.stones(), 'E5 G7');
    await friend.play('A1');
    await friend.sees('3. Black played A1');
    await friend.open(link);
    await friend.sees('This is your copy, with your edits');
    await friend.inspect(`${name}-opened-again`);
    assert.equal(await friend.stones(), 'E5 G7');
    await friend.press('Download');
    assert.match(await friend.download('The whole study, as SGF'), /申真谞[^]*B\[ai\]/);
    assert.equal(await studyCount(friend), others + 1);

    await friend.open(link);
    await friend.press('Open the original');
    await friend.page.getByText('This is your copy').waitFor({ state: 'detached' });
    await friend.press('Download');
    assert.doesNotMatch(await friend.download('The whole study, as SGF'), /B\[ai\]/);
    assert.equal(await studyCount(friend), others + 2);
  });

test('a position keeps its terms, its prisoners and its ko', async (server) => {
  const { owner } = await server.owner(KO, '4/moves');
  const link = await linkFrom(owner, 'position');
  const friend = await server.visitor(link);
  await friend.sees('White played B4 and captured 1 stone. Prisoners: Black 1, White 1.');
  await friend.sees(/Chinese.* · komi 3.5/, '.terms');
  assert.equal(await friend.stones(), await owner.stones());
  await friend.pick('C4');
  await friend.sees(/ko/i, '[role=alert]');
});

test('a link is opened anew once its study is deleted, and can be pasted from another host', async (server) => {
  const visitor = await server.visitor(RELEASED);
  await visitor.sees('2. White played C7');
  await visitor.sees('A title', 'h1');
  await visitor.open('#/studies');
  await visitor.press('Delete');
  await visitor.press('Delete');
  await visitor.page.getByText('A title').waitFor({ state: 'detached' });
  await visitor.press('Paste a record');
  await visitor.box().fill(`https://elsewhere.example/go/${RELEASED}\n`);
  await visitor.press('Open');
  await visitor.sees('2. White played C7');
  await visitor.page.goBack();
  await visitor.sees('Drop a record here');
});

test('a link that is cut, changed, too large or too new says so, and makes nothing', async (server) => {
  const good = linkTo(`\n${VARIATIONS}`);
  const visitor = await server.visitor('#/studies', { device: PHONE });
  for (const [link, message] of [
    [good.slice(0, -1), 'has been cut short'],
    [good.slice(0, 30), 'has been cut short'],
    ['#/open', 'has been cut short'],
    [good.replace(/(?<=^.{20})./, (c) => (c === 'A' ? 'B' : 'A')), 'has been changed'],
    [good.replace('/1/0/', '/1/x/'), 'has been changed'],
    [good.replace('/1/', '/2/'), 'a later version'],
    [linkTo(`\n(;C[${' '.repeat(20 << 20)}])`), 'unpacks to more than 2 MB'],
    [linkTo(`\n(;C[${noise(25_000)}])`), 'longer than any'],
    [linkTo('no line ends'), 'holds no study'],
  ]) {
    await visitor.open(link);
    await visitor.sees(message);
    assert.equal(await studyCount(visitor), 0);
  }
});

test('a long study comes with a warning, and one too long with its file instead', async (server) => {
  const long = await server.owner(`(;SZ[9]C[${noise(3000)}])`, '0/moves');
  const link = await linkFrom(long.owner, 'study');
  await long.owner.sees('some chat programs cut', 'dialog');
  await (await server.visitor(link)).sees(noise(3000));

  const { owner } = await server.owner(`(;SZ[9]C[${noise(25_000)}])`, '0/moves', { device: PHONE });
  await openOffer(owner);
  await owner.sees('too long for a link', 'dialog');
  await owner.inspect('phone-too-long');
  assert.ok((await owner.download('Download SGF')).includes(noise(25_000)));
});

siteTest('a full 19x19 position has a QR code, and the system can send its link', async (site) => {
  const colours = createHash('shake256', { outputLength: 361 }).digest();
  const stones = (colour) =>
    [...colours]
      .map((byte, i) =>
        (byte % 5) >> 1 === colour ? `[${String.fromCharCode(97 + (i % 19), 97 + i / 19)}]` : '',
      )
      .join('');
  const { owner } = await site.owner(`(;SZ[19]AB${stones(0)}AW${stones(1)})`, '0/moves', {
    device: PHONE,
  });
  await owner.page.evaluate(() => (navigator.share = async ({ url }) => (window.sent = url)));
  const link = await linkFrom(owner, 'position');
  await owner.press('Send…');
  assert.equal(await owner.page.evaluate('window.sent'), link);
  const { width, pixels } = await owner.page.locator('.qr').evaluate((code) => {
    const width = code.viewBox.baseVal.width * 3;
    const paint = new OffscreenCanvas(width, width).getContext('2d');
    paint.fillStyle = 'white';
    paint.fillRect(0, 0, width, width);
    paint.fillStyle = 'black';
    paint.setTransform(3, 0, 0, 3, 12, 12);
    paint.fill(new Path2D(code.firstChild.getAttribute('d')));
    return {
      width,
      pixels: btoa(
        [...paint.getImageData(0, 0, width, width).data]
          .map((byte) => String.fromCharCode(byte))
          .join(''),
      ),
    };
  });
  assert.equal(jsQR(new Uint8ClampedArray(Buffer.from(pixels, 'base64')), width, width).data, link);
  await owner.inspect('phone-share-position');
});

siteTest('a running game is shared as a study, at its last move', async (site) => {
  const game = await site.localGame({ board: 'torus:5' }, 'C3 D4');
  const player = await site.visitor(game.hash, { device: PHONE });
  await player.press('Share');
  const link = await player.box('Link that holds the game').inputValue();
  await player.sees('tengen serve', 'dialog');
  await player.inspect('phone-share-game');
  await player.open(link);
  await player.sees(/2\. White played D4.*torus/);
});

siteTest('the site says what needs a server', async (site) => {
  const visitor = await site.visitor('', { device: PHONE });
  await visitor.press('Invite a friend');
  await visitor.sees('tengen serve', 'dialog');
  await visitor.inspect('phone-invite');
  await visitor.press('Two at this screen');
  await visitor.sees('Black to play');
  for (const [hash, words] of [
    ['#/join/abcdefghijkl/secret', /A game by link needs a server/],
    ['#/study/abcdefghijkl/3', /This study is not in this browser.*Share/],
    ['#/seat/abcdefghijkl/secret', /This game is not in this browser.*tengen serve/],
    ['#/host', /The host’s page needs a server/],
    ['#/set/abcdefghijkl', /This set of problems is not in this browser/],
    ['#/game/abcdefghijkl', /This game is not in this browser/],
  ]) {
    await visitor.open(hash);
    await visitor.sees(words);
  }
  await visitor.inspect('phone-elsewhere');
});

siteTest('a set is its owner’s to solve, and shows what is solved', async (site) => {
  const owner = await site.visitor('#/studies', { device: PHONE });
  await owner.press('New set of problems');
  await owner.box().fill('Mine');
  await owner.press('Make it');
  await owner.sees('tengen serve');
  await owner.drop('(;SZ[9]AB[ah:eh][ai][ei]AW[ag:fg][fh][fi];B[ci])'.repeat(2));
  await owner.sees('You have solved 0 of 2');
  await owner.press('Begin');
  await owner.playOut(['C1']);
  await owner.sees('Right!');
  await owner.press('All problems');
  await owner.page.reload();
  await owner.sees(/You have solved 1 of 2.*Problem 1 ✓/);
  await owner.inspect('phone-own-set');
  await owner.press('Continue');
  await owner.sees('Problem 2', 'h1');
});
