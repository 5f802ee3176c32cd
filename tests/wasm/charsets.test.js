// The modules read text as the native program does with glibc: in Node, whose TextDecoder follows
// ICU, and in Chromium, whose TextDecoder follows the WHATWG.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { chromium } from 'playwright-core';

import { findChromium } from '../browser/harness.js';
import { StaticHost } from '../site/static-host.js';
import { charsetSamples } from './charset-samples.js';
import { loadConverter } from './reader/convert.js';

const moduleBytes = readFileSync(`${process.env.WASM ?? 'build/wasm'}/test_reader.wasm`);
const samples = charsetSamples();
const skip = !process.report.getReport().header.glibcVersionRuntime && 'there is no glibc here';

function convertNatively({ bytes, encoding }) {
  const { stdout, stderr, error } = spawnSync(
    process.env.TENGEN ?? 'build/tengen',
    ['convert', '-', ...(encoding ? ['--encoding', encoding] : [])],
    { input: bytes, encoding: 'utf8', maxBuffer: Infinity },
  );
  assert.ifError(error);
  return { sgf: stdout, messages: stderr.match(/line \d+, column .*/g) ?? [] };
}

/** Names the first line that differs, where a comparison of the whole would print megabytes. */
function assertSameLines(actual, expected, name) {
  for (let i = 0; i < Math.max(actual.length, expected.length); i++)
    if (actual[i] !== expected[i]) assert.fail(`${name}: ${actual[i]}\nnatively: ${expected[i]}`);
}

let natively;

function assertAsNatively(results) {
  natively ??= samples.map(convertNatively);
  samples.forEach(({ name }, i) => {
    assertSameLines(results[i].sgf.split(/[;\n]/), natively[i].sgf.split(/[;\n]/), name);
    assertSameLines(results[i].messages, natively[i].messages, name);
  });
}

test('in Node, every code and every guess is as with glibc', { skip }, async () => {
  const convert = await loadConverter(moduleBytes);
  assertAsNatively(samples.map(({ bytes, encoding }) => convert(bytes, encoding)));
});

test('in Chromium, every code and every guess is as with glibc', { skip }, async (t) => {
  const host = await new StaticHost(fileURLToPath(new URL('../..', import.meta.url))).start();
  t.after(() => host.stop());
  host.intercept = (name) => ({ 'index.html': {}, module: { body: moduleBytes } })[name];
  const browser = await chromium.launch({ executablePath: findChromium() });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(host.url);
  const results = await page.evaluate(async () => {
    const { charsetSamples } = await import('./tests/wasm/charset-samples.js');
    const { loadConverter } = await import('./tests/wasm/reader/convert.js');
    const convert = await loadConverter(await (await fetch('module')).arrayBuffer());
    return JSON.stringify(charsetSamples().map(({ bytes, encoding }) => convert(bytes, encoding)));
  });
  assertAsNatively(JSON.parse(results));
});

test('names are read in the charsets that Node itself misreads', async () => {
  const convert = await loadConverter(moduleBytes);
  for (const [charset, hex, name] of [
    ['EUC-KR', '8c63b9e6', '똠방'],
    ['Latin-1', '4f924e65696c6c', 'O’Neill'],
    ['Shift_JIS', '835c8740', 'ソ①'],
  ]) {
    const record = `(;PB[${Buffer.from(hex, 'hex').toString('latin1')}])`;
    const { sgf, messages } = convert(Buffer.from(record, 'latin1'), charset);
    assert.equal(sgf.match(/PB\[(.*?)\]/)[1], name);
    assert.deepEqual(messages, []);
  }
});

test('a charset that only glibc has is named, and not misread in silence', async () => {
  const convert = await loadConverter(moduleBytes);
  const record = Buffer.from('(;CA[EUC-TW]PB[\xc4\xa1])', 'latin1');
  assert.match(convert(record).messages[0], /no converter for the declared charset, EUC-TW/);
  const forced = convert(record, 'EUC-TW');
  assert.equal(forced.sgf, '');
  assert.match(forced.messages[0], /no converter for 'EUC-TW'/);
});
