// Drives `tengen gtp` with Sabaki's own controller. Usage: node sabaki.test.cjs PROGRAM
'use strict';

const assert = require('node:assert/strict');
const test = require('node:test');
const { Command, Controller, ControllerStateTracker } = require('@sabaki/gtp');

function start(context) {
  const controller = new Controller(process.argv[2], ['gtp', '--visits', '50']);
  const tracker = new ControllerStateTracker(controller);
  controller.start();
  context.after(() => controller.stop());
  const send = (line, onLine) => controller.sendCommand(Command.fromString(line), onLine);
  const rows = async () => (await send('gogui-rules_board')).content.trim().split('\n');
  return { tracker, send, rows };
}

const plays = (...moves) => moves.map((move) => Command.fromString(`play ${move}`));

test('it follows Sabaki to a position, back, and to another board', async (context) => {
  const { tracker, send, rows } = start(context);
  const handicap = Command.fromString('set_free_handicap A1 C3');
  await tracker.sync({
    boardsize: [3, 3],
    komi: 0.5,
    history: [handicap, ...plays('W B2', 'W C2')],
  });
  assert.deepEqual(await rows(), ['..X', '.OO', 'X..']);
  await tracker.sync({ history: [handicap, ...plays('W B2', 'B B1')] });
  assert.deepEqual(await rows(), ['..X', '.O.', 'XX.']);
  await tracker.sync({ boardsize: [3, 2], history: plays('B A1', 'B C2') });
  assert.deepEqual(await rows(), ['???', '..X', 'X..']);
  assert.equal((await send('get_komi')).content, '0.5');
});

test('Sabaki sees the moves that it generates', async (context) => {
  const { tracker, send } = start(context);
  await tracker.sync({ boardsize: [5, 5], komi: 0.5, history: [] });
  const first = (await send('genmove B')).content;
  const second = (await send('kata-genmove_analyze W 5')).content.match(/^play (\S+)$/m)[1];
  await send('name');
  assert.deepEqual(tracker.state.history.map(Command.toString), [
    `play B ${first}`,
    `play W ${second}`,
  ]);
});

test('an analysis streams until the next command', async (context) => {
  const { tracker, send } = start(context);
  await tracker.sync({ boardsize: [9, 9], history: plays('B E5') });
  const lines = [];
  let stopped;
  const reply = await send('kata-analyze W 2', ({ line }) => {
    if (line.startsWith('info ') && lines.push(line) === 3) stopped = send('protocol_version');
  });
  assert.equal(reply.error, false);
  assert.equal((await stopped).content, '2');
  for (const line of lines) {
    assert.match(line, /^info move [A-J]\d visits \d+ .*winrate [01]\.\d+ .*order 0 pv [A-J]\d/);
  }
});
