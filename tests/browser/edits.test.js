// A study's edits with two tabs, a slow connection, a lost reply and an outage: none is lost, doubled
// or misplaced. And a shared study, which is live.
import assert from 'node:assert/strict';

import { PHONE, serverTest, test, waitForValue } from './harness.js';

const GAME = '(;SZ[9];B[ee];W[cc]C[old])';

const box = (visitor) => visitor.box('Comment');

test('a comment from a tab that is behind replaces a newer one only if its writer says so', async (server) => {
  const { id, owner: newer, stored } = await server.owner(GAME, '2/edit', { device: PHONE });
  const before = (_, { requests }) => requests.route(`${id}?layout=no`, () => {}, { times: 1 });
  const older = await server.visitor(newer.page.url(), { sameAs: newer, device: PHONE, before });
  await older.sees('White played C7');
  await box(newer).fill('newer');
  await waitForValue(stored, ';B[ee];W[cc]C[newer])');
  await waitForValue(() => box(older).inputValue(), 'old');
  await box(older).fill('older');
  await older.sees('Your comment is not saved: this comment has been changed', '[role=alert]');
  assert.equal(await stored(), ';B[ee];W[cc]C[newer])');
  await older.page.reload();
  await older.sees('Your comment is not saved', '[role=alert]');
  await older.inspect('phone-conflict');
  await older.press('Choose what to keep');
  await older.sees(/The saved onenewer.*Yoursolder/, 'dialog');
  await older.inspect('phone-conflict-dialog');
  await older.press('Keep both');
  await waitForValue(stored, ';B[ee];W[cc]C[newerolder])');
  // Tabs show one another's waiting edits. Once none waits, the text can only be the server's.
  const hasWaitingEdit = () => Object.keys(localStorage).some((key) => key.includes('.edit.'));
  await waitForValue(() => newer.page.evaluate(hasWaitingEdit), false);
  await waitForValue(() => box(newer).inputValue(), 'newer\n\nolder');
  await newer.seesNoAlert();
});

test('two tabs both add moves, and a comment outlives the move that the other deletes', async (server) => {
  const { owner: first, stored, edit } = await server.owner(GAME, '2/edit');
  const second = await server.visitor(first.page.url(), { sameAs: first });
  await second.sees('White played C7'); // a tab that opens later goes on from a waiting move
  await first.play('G3');
  await waitForValue(stored, ';B[ee];W[cc]C[old];B[gg])');
  await second.play('G7');
  assert.equal(await stored(), ';B[ee];W[cc]C[old](;B[gg])(;B[gc]))');
  const release = await second.delayRequests('edit');
  await box(second).fill('mine');
  await edit({ key: 4, edit: 'drop' });
  release();
  await second.sees('White played C7');
  await second.press('Choose what to keep');
  await second.press('Add it to the move on show');
  await waitForValue(stored, ';B[ee];W[cc]C[oldmine];B[gg])');
});

test('on a slow connection moves show as pending, and a comment goes with the move before it', async (server) => {
  const { owner, stored } = await server.owner(GAME, '2/edit');
  const release = await owner.delayRequests('edit');
  await owner.pick('G3');
  await box(owner).fill('third');
  await owner.pick('G7');
  await owner.sees('Saving G3, G7', '[role=status]');
  assert.equal(await owner.page.locator('.pending').count(), 2);
  await box(owner).fill('four');
  release();
  await owner.sees('White played G7');
  await owner.page.keyboard.type('th');
  await waitForValue(stored, ';B[ee];W[cc]C[old];B[gg]C[third];W[gc]C[fourth])');
});

test('a slow edit stays with its node, also among twins', async (server) => {
  const twins = '(;SZ[9];B[cc](;W[gg]C[main];B[aa])(;W[gg]C[twin];B[bb];W[dd]))';
  const { owner } = await server.owner(twins, '4/edit');
  const release = await owner.delayRequests('edit');
  await box(owner).fill('mine');
  await owner.page.getByText('△').click({ force: true });
  await owner.pick('A1');
  await owner.page.keyboard.press('End');
  await owner.press('Delete');
  await owner.page.keyboard.press('Home');
  release();
  await owner.press('Download');
  const sgf = (await owner.download('The whole study, as SGF')).replaceAll('\n', '');
  assert.match(sgf, /\(;W\[gg\]C\[main\];B\[aa\]\)\(;W\[gg\]C\[mine\]TR\[ai\];B\[bb\]\)\)$/);
  await owner.sees('Black to play');
});

test('an edit whose reply is lost is made once', async (server) => {
  const { owner, stored } = await server.owner(GAME, '2/edit');
  await owner.loseReply('edit');
  await box(owner).fill('one');
  await owner.sees('A comment is not saved yet', '[role=alert]');
  await box(owner).fill('one two');
  await owner.seesNoAlert();
  await waitForValue(stored, ';B[ee];W[cc]C[one two])');
  await owner.tick('triangle');
  await owner.loseReply('edit');
  await owner.pick('A1');
  await owner.tick('Move');
  await owner.play('G3');
  assert.equal(await stored(), ';B[ee];W[cc]C[one two]TR[ai];B[gg])');
  await owner.seesNoAlert();
});

test('what is done in an outage is sent after leaving the screen and reloading', async (server) => {
  const { owner, stored } = await server.owner(GAME, '2/edit');
  const mend = await owner.blockRequests();
  await box(owner).fill('offline');
  await owner.sees('A comment is not saved yet', '[role=alert]');
  await owner.pick('G3');
  await box(owner).fill('and this');
  await owner.press('Study');
  await owner.sees('It has edits that are not saved yet');
  await owner.press('Play');
  await owner.page.reload();
  await owner.sees(server.saysSilent);
  await mend();
  await owner.sees('Play the computer');
  await waitForValue(stored, ';B[ee];W[cc]C[offline];B[gg]C[and this])');
});

test('until an undo is made nothing else is edited, so nothing lands on the wrong move', async (server) => {
  const { owner, stored } = await server.owner(GAME, '2/edit');
  await owner.play('G3');
  await owner.press('One move back');
  const release = await owner.delayRequests('edit');
  await owner.press('Undo');
  assert.deepEqual([await box(owner).inputValue(), await box(owner).isEditable()], ['old', false]);
  await owner.pick('A1');
  await owner.sees('The undo has not been made yet', '[role=alert]');
  release();
  await owner.seesNoAlert();
  await box(owner).fill('new');
  await waitForValue(stored, ';B[ee];W[cc]C[new])');
});

test('edits that wait are on the board, also after a step away and a reload', async (server) => {
  const { owner, stored } = await server.owner(GAME, '2/edit');
  const release = await owner.delayRequests('edit');
  await owner.pick('G3');
  await box(owner).fill('third');
  await owner.tick('triangle');
  await owner.pick('A1');
  const steps = async () => (await owner.press('One move back'), owner.press('Latest position'));
  for (const leave of [steps, () => owner.page.reload()]) {
    await leave();
    await owner.sees('Saving G3', '[role=status]');
    await owner.at('A1', '*').first().waitFor();
    assert.equal(await box(owner).inputValue(), 'third');
    await waitForValue(() => owner.page.url().endsWith('/2/edit'), true);
  }
  release();
  await waitForValue(stored, ';B[ee];W[cc]C[old];B[gg]C[third]TR[ai])');
});

test('a move that is being deleted takes no edit, and a refusal waits for its reader', async (server) => {
  const { id, owner, stored, edit } = await server.owner('(;SZ[9];B[ee];W[cc])', '2/edit');
  const release = await owner.delayRequests('edit');
  await owner.press('Delete');
  await owner.press('Latest position');
  await owner.pick('G3');
  await owner.sees('This move is about to be deleted', '[role=alert]');
  await owner.press('Play');
  await edit({ key: 1, edit: 'comment', text: 'x' });
  const answers = await owner.requests.answers('edit');
  release();
  await waitForValue(() => answers.length > 0, true);
  await owner.open(`#/study/${id}`);
  await owner.sees('An edit that was waiting could not be made', '[role=alert]');
  assert.equal(await stored(), ';B[ee]C[x];W[cc])');
});

test('a comment waits while the disk is full', async (server) => {
  const { owner, stored } = await server.owner(GAME, '2/edit');
  await owner.requests.route('edit', (route) =>
    route.fulfill({ status: 507, json: { code: 'storage', error: 'full' } }),
  );
  await box(owner).fill('Kept');
  await owner.press('Moves');
  await owner.sees('A comment is not saved yet. Full.', '[role=alert]');
  await owner.requests.unroute('edit');
  await owner.seesNoAlert();
  assert.equal(await stored(), ';B[ee];W[cc]C[Kept])');
});

test('deleting a move with a comment asks first, and can be undone and redone', async (server) => {
  const { owner, stored } = await server.owner(GAME, '2/edit');
  await owner.press('Delete');
  await owner.sees('Its comment is deleted too', 'dialog');
  await owner.press('Delete');
  await waitForValue(stored, ';B[ee])');
  await owner.press('Undo');
  await owner.sees('White played C7');
  assert.equal(await box(owner).inputValue(), 'old');
  await owner.page.keyboard.press('Control+Shift+Z');
  await waitForValue(stored, ';B[ee])');
});

serverTest.twoDevices(
  'a link stays with its move, and a viewer sees edits and follows the owner',
  async (server) => {
    const { id, token, owner } = await server.owner('(;SZ[9];B[ee](;W[cc])(;W[gg]))', '3/moves');
    await owner.press('Share');
    const link = await owner.page.getByLabel('Link to the study').inputValue();
    await owner.press('Close');
    await owner.page.locator('.tree [data-node="2"]').click();
    await owner.play('C3');
    const viewer = await server.visitor(link, { device: PHONE });
    await viewer.sees('2. White played G3');
    await waitForValue(() => viewer.page.getByLabel('Follow the owner').isChecked(), false);
    await viewer.page.getByLabel('Follow the owner').check();
    await owner.play('G7');
    await viewer.sees('4. White played G7');
    await owner.press('One move back');
    await viewer.sees('3. Black played C3');
    await viewer.press('First position');
    assert.equal(await viewer.page.getByLabel('Follow the owner').isChecked(), false);
    await owner.press('Rename');
    await owner.box().fill('Leçon 1');
    await owner.press('Save');
    await viewer.sees('Leçon 1', 'h1');
    await viewer.sees('Black to play');
    await viewer.page.getByLabel('Follow the owner').check();
    await viewer.sees('3. Black played C3');

    await viewer.press('Download');
    await owner.play('A1');
    const download = viewer.page.waitForEvent('download');
    await viewer.press('This position, as text');
    assert.equal((await download).suggestedFilename(), 'Leçon 1 move 3.txt');
    await server.ask(`studies/${id}/delete`, {}, token);
    await viewer.sees('This study has been deleted', '[role=alert]');
    await viewer.press('The whole study, as SGF');
    await viewer.sees('There is no such study here', 'dialog');
  },
);

test('a study’s other tab follows its name, its moves and its deletion', async (server) => {
  const { id, token, owner } = await server.owner(GAME, '2/moves');
  const other = await server.visitor(owner.page.url(), { sameAs: owner });
  await other.sees('2. White played C7');
  await owner.press('Rename');
  await owner.box().fill('Leçon 1');
  await owner.press('Save');
  await other.sees('Leçon 1', 'h1');
  await owner.play('A1');
  await other.sees('2 / 3', '.counter');
  await other.press('Download');
  const download = other.page.waitForEvent('download');
  await other.press('This position, as text');
  assert.equal((await download).suggestedFilename(), 'Leçon 1 move 2.txt');
  await server.ask(`studies/${id}/delete`, {}, token);
  await other.sees('This study has been deleted', '[role=alert]');
  await other.press('The whole study, as SGF');
  await other.sees('no such study', 'dialog');
  // That is over the first dialog, and a screen reader calls it by its own title.
  assert.equal(await other.page.getByRole('dialog', { name: 'That did not work' }).count(), 1);
});
