// collections.wasm on archives that bsdtar makes here: whole, damaged and too large.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';

import { isPacked, unpack } from '../../bindings/wasm/collections/archives.js';
import { Service } from '../../bindings/wasm/host/service.js';
import { Instance } from '../../bindings/wasm/runtime/instance.js';

const TG_ERROR_LIMIT = 4;
const MOST = 16 << 20;

const compiled = (name) =>
  new WebAssembly.Module(readFileSync(`${process.env.WASM ?? 'build/wasm'}/${name}.wasm`));
const archives = compiled('collections');

const folder = mkdtempSync(join(tmpdir(), 'tengen-'));
after(() => rmSync(folder, { recursive: true }));

const moves = Array.from({ length: 3000 }, (_, i) => `;C[${(i * i) % 9973}]`).join('');
const RECORDS = { 'a.sgf': `(${moves})`, '棋譜/井山.SGF': 'damaged', unnamed: '(;B[bb])' };
const OTHERS = { 'notes.txt': 'notes', '.hidden.sgf': '(;)', '__MACOSX/a.sgf': '(;)' };
const FILES = { ...RECORDS, ...OTHERS };
for (const [name, content] of Object.entries({ ...FILES, 'large.txt': Buffer.alloc(MOST) })) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), content);
}

function packed(options, names = Object.keys(FILES)) {
  execFileSync('bsdtar', ['-cf', 'packed', ...options.split(' '), ...names], {
    cwd: folder,
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
  });
  return readFileSync(join(folder, 'packed'));
}

const textsOf = ({ records }) => records.map((bytes) => Buffer.from(bytes).toString());

/** What the native program says of an archive. */
function nativeComplaints(bytes) {
  const path = join(folder, 'damaged');
  writeFileSync(path, bytes);
  const program = process.env.TENGEN ?? 'build/tengen';
  return spawnSync(program, ['convert', path], { encoding: 'utf8' }).stderr;
}

const FILTERS = ['--gzip', '--bzip2', '--xz', '--zstd'];
const KINDS = [
  ...['ustar', 'pax', 'gnutar'].map((format) => `--format ${format}`),
  ...FILTERS,
  ...['store', 'deflate'].map((method) => `--format zip --options compression=${method}`),
  ...['copy', 'deflate', 'bzip2', 'lzma1', 'lzma2', 'ppmd'].map(
    (method) => `--format 7zip --options compression=${method}`,
  ),
];

test('every kind of archive is told from a record, and gives its records only', async () => {
  const service = await Instance.of(compiled('service'));
  assert.equal(isPacked(service, Buffer.from(RECORDS['a.sgf'])), false);
  assert.equal(isPacked(service, Buffer.alloc(0)), false);
  for (const kind of KINDS) {
    const bytes = packed(kind);
    assert.ok(isPacked(service, bytes), kind);
    const result = unpack(archives, bytes, MOST);
    assert.deepEqual([result.status, textsOf(result)], [0, Object.values(RECORDS)], kind);
  }
});

test('a file that is only compressed is a record', () => {
  for (const filter of FILTERS) {
    const result = unpack(archives, packed(`--format raw ${filter}`, ['a.sgf']), MOST);
    assert.deepEqual([result.status, textsOf(result)], [0, [RECORDS['a.sgf']]], filter);
  }
});

test('the limit is on all the members together, records or not', () => {
  const size = Object.values(FILES).join('').length;
  assert.equal(unpack(archives, packed('--gzip'), size).status, 0);
  assert.equal(unpack(archives, packed('--gzip'), size - 1).status, TG_ERROR_LIMIT);
  const large = packed('--zstd', ['unnamed', 'large.txt']);
  assert.equal(unpack(archives, large, MOST).status, TG_ERROR_LIMIT);
});

test('a damaged or locked archive is refused in the words of the native program', () => {
  const flipped = packed('--format zip --options compression=store', ['a.sgf']);
  flipped[2000] ^= 1;
  const locked = ['zipcrypt', 'aes256'].map((method) =>
    packed(`--format zip --options encryption=${method} --passphrase secret`, ['a.sgf']),
  );
  const cut = KINDS.map((kind) => packed(kind, ['a.sgf']).subarray(0, 1000));
  for (const [i, bytes] of [flipped, ...locked, ...cut].entries()) {
    const { status, message, records } = unpack(archives, bytes, MOST);
    assert.ok(status && message && !records.length, `archive ${i} is taken`);
    const natively = nativeComplaints(bytes);
    assert.ok(natively.includes(message.trim()), `${message}\nnatively: ${natively}`);
  }
});

test('the service opens a packed record, or says why it cannot', async () => {
  const service = await Service.start(
    compiled('service'),
    { time: 0, lastNumber: 0 },
    { reviewWorkers: 1, isFollowed: () => false },
  );
  const upload = (body) => {
    let stored = '';
    service.send({ key: '', method: 'POST', path: 'studies/upload', token: '', body });
    do {
      const { answers, missing, changes } = service.runRound();
      stored += [...changes.values()].join();
      for (const id of missing) service.load(id, null);
      if (answers.length) return missing.length ? upload(body) : { ...answers[0].answer, stored };
    } while (service.hasTask);
  };
  const zip = packed('--format zip', ['notes.txt', 'unnamed']);
  assert.match(upload(zip).text, /cannot be unpacked: the unpacker could not be downloaded/);
  service.archives = archives;
  assert.match(upload(zip).stored, /;B\[bb\]/);
  assert.match(upload(packed('--format zip', ['notes.txt'])).text, /holds no record/);
  assert.match(upload(packed('--zstd', ['large.txt', 'unnamed'])).text, /at most 16 MB/);
  assert.match(upload(packed('--xz').subarray(0, 500)).text, /cannot be unpacked: \w/);
});
