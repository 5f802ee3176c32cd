// The site as an installed app: its manifest, the edges of a phone's screen, and the files that the
// system hands to it.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import {
  newFolder,
  play,
  press,
  sees,
  test,
  testWithProfile,
  waitForCopy,
} from './shell-harness.js';

const RECORD = '(;SZ[9]PB[Ada]PW[Bo];B[ee])';

async function assertStudies(page, titles) {
  await press(page, 'Study');
  await sees(page, 'Drop a record here');
  assert.deepEqual((await page.locator('.kept strong').allInnerTexts()).sort(), titles);
}

testWithProfile(
  'Chromium installs it, and opens a record in a window of its own',
  async ({ host, open, context }) => {
    const page = await open();
    await waitForCopy(page);
    const tools = await context.newCDPSession(page);
    assert.deepEqual(await tools.send('Page.getInstallabilityErrors'), {
      installabilityErrors: [],
    });
    const { errors, manifest } = await tools.send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    assert.deepEqual([manifest.id, manifest.scope], [host.url, host.url]);
    const apple = await page.locator('[rel=apple-touch-icon]').getAttribute('href');
    for (const { url, sizes } of [...manifest.icons, { url: host.url + apple, sizes: '180x180' }]) {
      const png = Buffer.from(await (await fetch(url)).arrayBuffer());
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }

    const manifestId = host.url;
    await tools.send('PWA.install', { manifestId });
    await tools.send('PWA.changeAppUserSettings', { manifestId, displayMode: 'standalone' });
    async function launch(name, text) {
      const path = join(newFolder(), name);
      writeFileSync(path, text);
      const opened = context.waitForEvent('page');
      await tools.send('PWA.launchFilesInApp', { manifestId, files: [path] });
      return opened;
    }
    const player = await launch('notes.sgf', 'This is no record.');
    await sees(player, /^notes\.sgf could not be opened\. \w/, '[role=alert]');
    await press(player, 'Close');
    await press(player, 'Play');
    await press(player, 'Two at this screen');
    await play(player, 'E5');

    host.isRefusing = true;
    const student = await launch('game.sgf', RECORD);
    await sees(student, 'Ada');
    assert.match(student.url(), /\/#\/study\//);
    await play(player, 'C3');
    await student.reload();
    await sees(student, 'Ada');
    await assertStudies(student, ['Ada – Bo']);
  },
);

test('records that another app shares become studies, and a bad one is named', async ({
  host,
  open,
  context,
}) => {
  await waitForCopy(await open());
  const target = (await (await fetch(`${host.url}manifest.webmanifest`)).json()).share_target;
  /** Sends the form that Android would. */
  async function share(records) {
    const page = await context.newPage();
    await page.setContent(`
      <form action="${new URL(target.action, host.url)}" method="${target.method}" enctype="${target.enctype}">
        <input type="file" multiple name="${target.params.files[0].name}" ${records ? '' : 'disabled'}>
        <button>Send</button>
      </form>`);
    const files = Object.entries(records ?? {}).map(([name, text]) => ({
      name,
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(text, 'latin1'),
    }));
    if (records) await page.locator('input').setInputFiles(files);
    await press(page, 'Send');
    return page;
  }
  host.isRefusing = true;
  const page = await share({
    'a.sgf': RECORD,
    '<b>.sgf': 'This is no record.',
    'c.sgf': '(;SZ[9]CA[ISO-8859-1]PB[Zoë]PW[Cy];B[cc])',
  });
  await sees(page, '<b>.sgf could not be opened.');
  await sees(page, 'Zoë');
  await assertStudies(page, ['Ada – Bo', 'Zoë – Cy']);
  await sees(await share(null), 'No file came with what was shared.');
});

test('a game keeps clear of the notch and the home bar, and the bars follow the theme', async ({
  open,
  context,
}) => {
  const page = await open();
  const tools = await context.newCDPSession(page);
  await press(page, 'Two at this screen');
  const screens = [
    [
      { width: 375, height: 600 },
      { top: 47, right: 0, bottom: 34, left: 0 },
    ],
    [
      { width: 844, height: 390 },
      { top: 0, right: 47, bottom: 21, left: 47 },
    ],
  ];
  for (const [{ width, height }, insets] of screens) {
    await page.setViewportSize({ width, height });
    await tools.send('Emulation.setSafeAreaInsetsOverride', { insets });
    for (const part of ['.top', '.playable', '.dock']) {
      const box = await page.locator(part).first().boundingBox();
      const margins = {
        top: box.y,
        right: width - box.x - box.width,
        bottom: height - box.y - box.height,
        left: box.x,
      };
      for (const [side, inset] of Object.entries(insets))
        assert.ok(margins[side] >= inset, `${part} is ${margins[side]} from the ${side}`);
    }
  }
  const colour = () => page.locator('[name=theme-color]').getAttribute('content');
  assert.equal(await colour(), '#f5f0e6');
  await press(page, 'Use the dark theme');
  assert.equal(await colour(), '#191816');
});
