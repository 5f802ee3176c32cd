// Making indexes with collections.wasm, and asking about them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

import { BadIndex, OpenIndexes, makeIndex } from '../../bindings/wasm/collections/indexes.js';

const [TG_ERROR_FORMAT, TG_ERROR_LIMIT] = [3, 4];
const MOST = { unpacked: 1 << 20, index: 1 << 20 };

const module = new WebAssembly.Module(
  readFileSync(`${process.env.WASM ?? 'build/wasm'}/collections.wasm`),
);

const GAME = '(;SZ[9]PB[Ann];B[cc];W[gg])';

/** In parts that do not divide it evenly. */
function contentOf(data) {
  const bytes = Uint8Array.from(Buffer.from(data));
  async function* parts() {
    for (let at = 0; at < bytes.length; at += 100) yield bytes.slice(at, at + 100).buffer;
  }
  return { size: bytes.length, parts: parts() };
}

const make = (data, most = MOST, onProgress = () => {}) =>
  makeIndex(module, contentOf(data), most, onProgress);

async function opened(data) {
  const indexes = await OpenIndexes.start(module, MOST.index);
  await indexes.open('a', contentOf((await make(data)).index));
  return indexes;
}

/** With a body it is a POST. */
function ask(indexes, path, body = '', id = 'a') {
  const [name, query = ''] = path.split('?');
  const method = body ? 'POST' : 'GET';
  const { status, text } = indexes.ask({ id, method, name, query, body: Buffer.from(body) });
  return { status, ...JSON.parse(text) };
}

test('a packed file is indexed, with its progress told', async () => {
  const counts = new Set();
  const made = await make(gzipSync(GAME.repeat(3)), MOST, (games) => counts.add(games));
  assert.deepEqual([made.status, made.games, made.unreadable, made.problem], [0, 3, 0, '']);
  assert.deepEqual([...counts], [0, 1, 2, 3]);
  assert.equal((await make(made.index)).games, 3);
});

test('a record in another charset is decoded', async () => {
  const record = Buffer.from('(;CA[Shift_JIS]PB[\x8f\x47\x8d\xf4];B[aa])', 'latin1');
  assert.deepEqual(ask(await opened(record), 'groups?by=player').listed, [
    { name: '秀策', games: 1 },
  ]);
});

test('a file with no game, or past a limit, is refused with the reason', async () => {
  const many = gzipSync(GAME.repeat(100));
  for (const [file, most, status, reason] of [
    ['', MOST, TG_ERROR_FORMAT, /\w/],
    ['some words', MOST, TG_ERROR_FORMAT, /\w/],
    [many.subarray(0, 30), MOST, TG_ERROR_FORMAT, /\w/],
    [many, { ...MOST, unpacked: 1000 }, TG_ERROR_LIMIT, /unpacked/],
    [many, { ...MOST, index: 5000 }, TG_ERROR_LIMIT, /of index/],
  ]) {
    const made = await make(file, most);
    assert.equal(made.status, status);
    assert.match(made.problem, reason);
  }
});

test('a faulty question is refused, and leaves nothing behind for the next', async () => {
  const indexes = await opened(GAME);
  for (const [path, body, status, code] of [
    ['nothing?player=Bob', '', 404, 'no-route'],
    ['search?player=Bob', '', 405, 'method'],
    ['games?colour=B', '', 400, 'invalid'],
    ['games?limit=1&limit=2', '', 400, 'invalid'],
    ['sgf?index=1', '', 400, 'invalid'],
    ['search', '{', 400, 'invalid'],
    ['search', '{}', 400, 'invalid'],
    ['search', ' '.repeat(20_000), 400, 'too-large'],
  ]) {
    const answer = ask(indexes, path, body);
    assert.deepEqual([answer.status, answer.code], [status, code], path);
    assert.equal(ask(indexes, 'games').games, 1);
  }
});

test('the index that was asked least recently makes room', async () => {
  const { index } = await make(GAME);
  const indexes = await OpenIndexes.start(module, 2 * index.length);
  for (const id of 'ab') await indexes.open(id, contentOf(index));
  ask(indexes, 'games');
  await indexes.open('c', contentOf(index));
  assert.deepEqual(
    [...'abc'].filter((id) => indexes.has(id)),
    ['a', 'c'],
  );
  for (const id of 'ac') assert.equal(ask(indexes, 'games', '', id).games, 1);
});

test('an index that lacks a part is not opened', async () => {
  const { index } = await make(GAME);
  const indexes = await OpenIndexes.start(module, MOST.index);
  const { parts } = contentOf(index.subarray(0, 200));
  await assert.rejects(indexes.open('a', { size: index.length, parts }), BadIndex);
  assert.ok(!indexes.has('a'));
});
