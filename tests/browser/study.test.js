// Studies in the browser: opening records, stepping, editing, sharing, and the solver.
import assert from 'node:assert/strict';

import { DEVICES, PHONE, serverTest, test, waitForValue } from './harness.js';

// In Shift JIS, with a tree that is not closed and a move on a stone.
const DAMAGED = Buffer.concat([
  Buffer.from('(;CA[Shift_JIS]SZ[9]PW[<b>Bo</b>]PB['),
  Buffer.from([0x96, 0x7b, 0x88, 0xf6, 0x96, 0x56]),
  Buffer.from(
    '];B[ee]C[<img src=x> A quiet start.]LB[cc:a]TR[ee]AR[cc:gg];W[ef](;B[df];W[ff];B[eg];W[aa];B[aa])(;B[fe]C[Or this.]',
  ),
]);

// Black's group lives or dies at C1. On the right, C8 and D8 race with two liberties each.
const FIGHTS = '(;SZ[9]AB[ah:eh][ai][ei][bb][cb][dc:fc][fb]AW[ag:fg][fh][fi][db][eb][ab][ac:cc])';

for (const [name, device] of DEVICES) {
  test(`a damaged record is opened and stepped through, on a ${name}`, async (server) => {
    const reader = await server.visitor('', { device });
    await reader.press('Study');
    await reader.sees('Drop a record here');
    await reader.inspect(`${name}-studies`);
    await reader.drop(DAMAGED);
    await reader.sees('本因坊 – <b>Bo</b>', 'h1');
    await reader.page.getByText(/repairs? to the file/).click();
    await reader.sees('line 1', '.repairs li');
    await reader.press('One move on');
    await reader.sees('<img src=x> A quiet start.', '.comment');
    assert.equal(await reader.at('C7', '.label').textContent(), 'a');
    await reader.inspect(`${name}-study`);

    await (device.hasTouch ? reader.swipe(-120) : reader.wheel(100));
    await reader.sees('2. White played E4');
    await reader.page.locator('.tree [data-node="8"]').click();
    await reader.sees('Or this.', '.comment');
    await reader.page.locator('.playable').press('ArrowUp');
    await reader.sees('3. Black played D4');
    await reader.page.keyboard.press('End');
    await reader.sees('This is against the rules: A9 already holds a stone');
    await (device.hasTouch ? reader.swipe(120) : reader.wheel(-100));
    await reader.sees('6. White played A9');

    await reader.drop('Dear reader, this is a letter.');
    await reader.sees(/record/, '[role=alert]');
    assert.equal(await reader.stones(), 'A9 D4 E3 E4 E5 F4');
    await reader.drop(Buffer.alloc(3 << 20, '?'));
    await reader.sees('No collection was added', '[role=alert]');
  });

  test(`edits survive a reload, and download, on a ${name}`, async (server) => {
    const author = await server.visitor('#/studies', { device });
    await author.press('Set up a position');
    await author.box().fill('9');
    await author.press('Begin');
    await author.tick('White');
    for (const point of ['A1', 'C3', 'G7', 'G7']) {
      const before = await author.stones();
      await author.pick(point);
      await author
        .at(point, '.stone')
        .waitFor({ state: before.includes(point) ? 'detached' : 'attached' });
    }
    await author.tick('Black');
    await author.pick('A2');
    await author.at('A2', '.stone').waitFor();
    await author.tick('Move');
    await author.play('B1');
    await author.sees('Black played B1 and captured 1 stone');
    await author.tick('triangle');
    await author.pick('C3');
    await author.at('C3', '.mark').waitFor();
    await author.box('Comment').fill('Taken ] \\ 取り');
    const path = `studies/${author.page.url().match(/study\/(\w+)/)[1]}`;
    await waitForValue(async () => (await server.ask(path)).nodes[1].comment, 'Taken ] \\ 取り');
    await author.inspect(`${name}-edit`);
    await author.page.waitForURL('**/1/edit');
    await author.page.reload();
    await author.sees('Black played B1');
    assert.equal(await author.box('Comment').inputValue(), 'Taken ] \\ 取り');

    await author.press('Download');
    const sgf = await author.download('The whole study, as SGF');
    assert.match(
      sgf.replaceAll('\n', ''),
      /AW\[ai\]\[cg\].*AB\[ah\].*;B\[bi\]TR\[cg\]C\[Taken \\\] \\\\ 取り\]/,
    );
    const picture = await author.download('This position, as a picture');
    assert.equal(picture.match(/<circle [^>]*r="15\./g).length, 3);
  });

  serverTest.twoDevices(
    `a study is shared, and its reader makes a copy, on a ${name}`,
    async (server) => {
      const record = '(;SZ[9];B[bi]C[Taken \\] \\\\ 取り])';
      const { owner: author } = await server.owner(record, '1/edit', { device });
      await author.press('Share');
      const link = await author.page.getByLabel('Link to the study').inputValue();

      const friend = await server.visitor(link, { device });
      await friend.sees('Taken ] \\ 取り', '.comment');
      const id = (url) => url.match(/study\/(\w+)/)[1];
      await friend.pick('E5');
      await friend.sees('This study is someone else’s', '[role=alert]');
      await friend.inspect(`${name}-viewer`);
      assert.equal(id(friend.page.url()), id(link));
      await friend.press('Make my own copy');
      await friend.sees('You are now in a copy of your own');
      await friend.play('E5');
      assert.notEqual(id(friend.page.url()), id(link));
      assert.equal((await server.ask(`studies/${id(link)}`)).nodes.length, 2);
    },
  );

  test(`the solver is asked about a group and a race, and plays its proof out, on a ${name}`, async (server) => {
    const asker = await server.visitor('#/studies', { device });
    await asker.press('Paste a record');
    await asker.box().fill(FIGHTS);
    await asker.press('Open');
    await asker.press('Ask');
    await asker.pick('H5');
    await asker.sees('There is no stone at H5', '[role=alert]');
    await asker.pick('B2');
    await asker.sees('Unstable', 'h2');
    await asker.sees(/Black plays C1: the group is alive \((proved|if the stones)/);
    await asker.sees(/White plays C1: the group is dead \((proved|if the stones)/);
    assert.equal(await asker.at('C1', '.label').textContent(), 'BW');
    await asker.inspect(`${name}-ask`);

    await asker.press('Try as White');
    await asker.pick('B1');
    if (device.hasTouch) await asker.press('Play B1');
    await asker.sees(/Black played C1.*The group is alive \((proved|if the stones)/);
    await asker.press('Undo');
    await asker.play('C1');
    await asker.sees(/The group is dead \((proved|if the stones)/);
    await asker.inspect(`${name}-ask-try`);
    await asker.press('Done');

    await asker.tick('A capture race');
    await asker.pick('C8');
    await asker.sees('Now pick a stone of the other colour');
    await asker.pick('D8');
    await asker.sees(/Black plays [DE]9: Black wins the race/);
    await asker.sees(/White plays \w9: White wins the race/);
  });
}

test('Ask tells two safe groups from a seki, and a proof from what is not one', async (server) => {
  const open = async (record, topic, ...stones) => {
    const asker = await server.visitor('#/studies', { device: PHONE });
    await asker.press('Paste a record');
    await asker.box().fill(record);
    await asker.press('Open');
    await asker.press('Ask');
    await asker.tick(topic);
    for (const stone of stones) await asker.pick(stone);
    return asker;
  };
  const safe = '(;SZ[7:5]AB[ba:be][ca:ce][ab][ad]AW[ea:ee][fa:fe][gb][gd])';
  const asker = await open(safe, 'A capture race', 'C3', 'E3');
  await asker.sees('No race', 'h2');
  await asker.sees('neither group can be captured (proved)');
  assert.doesNotMatch(await asker.page.locator('.answer').textContent(), /seki|cross/i);
  await asker.inspect('phone-ask-no-race');
  const seki = await open('(;SZ[5:2]AB[ba][ab:cb]AW[da][db:eb])', 'A capture race', 'B1', 'D1');
  await seki.sees('Seki', 'h2');
  const walled = await open(
    '(;SZ[9]AB[ba][ha][bb:hb]AW[da:ea][aa:ab][ia:ib][ac:ic])',
    'A group',
    'B9',
  );
  await walled.sees('Seki (conditional)', 'h2');
  await walled.sees('(if the stones with a cross are safe)');
  assert.equal(await walled.at('E7', 'path.mark').count(), 1);
  await walled.inspect('phone-ask-conditional');
  const lone = await open('(;SZ[19]AB[jj]AW[dd])', 'A group', 'K10');
  await lone.sees(/\((a guess|an estimate)\)|Unknown/, 'h2');
});

test('a collection offers its other games, and pasted text keeps its letters', async (server) => {
  const reader = await server.visitor('#/studies', { device: PHONE });
  await reader.sees('Drop a record here');
  await reader.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, '(;CA[GB2312]PB[聂卫平])(;CA[ISO-8859-1]PB[Jürgen]DT[1999]SZ[5])');
  await reader.sees('聂卫平 – White', 'h1');
  await reader.sees('This is game 1 of 2');
  await reader.press('Choose another');
  await reader.inspect('phone-collection');
  await reader.page.getByRole('searchbox').fill('jür 1999');
  await reader.page.locator('.collection button').tap();
  await reader.sees('Jürgen – White', 'h1');
  await reader.press('Study');
  await reader.page.getByRole('button', { name: 'Delete' }).first().click();
  await reader.press('Delete');
  await reader.page.getByText('Jürgen').waitFor({ state: 'detached' });
  await reader.sees('聂卫平', '.kept');
});
