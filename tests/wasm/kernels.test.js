// Both builds of the kernels give what the native program does, and what the plain reference does.
// The relaxed build runs in Chromium, since Node 18 and 20 lack its instructions.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { chromium } from 'playwright-core';

import { bestBuildOf } from '../../bindings/wasm/runtime/features.js';
import { Instance } from '../../bindings/wasm/runtime/instance.js';
import { TENGEN, findChromium } from '../browser/harness.js';
import { StaticHost } from '../site/static-host.js';
import { runKernels } from './kernels/run.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const MODEL = 'src/network/builtin.bin';
const moduleNamed = (name) => readFileSync(`${process.env.WASM ?? 'build/wasm'}/${name}.wasm`);

// Natively the 1x1 convolutions may be rounded to 16 bits, so the reference is the stricter check.
const TOLERANCES = { win: 1e-3, lead: 0.02, policy: 1e-3, ownership: 1e-3 };
const REFERENCE_TOLERANCE = 2e-4;

// White is to move in each, since kata-raw-nn speaks for White.
const POSITIONS = [
  [5, 5, 'cc cb bb db dc'],
  [7, 12, 'cc ej dg eg ef cg dh'],
  [9, 9, 'ee ec dc dd ed cc db cd fc df eb'],
  [13, 13, 'dj jd jj dd kf hc cf fc gk'],
  [19, 19, 'pd dp qp dd fc cf op qc qd pc od nb cn fq dj'],
  [25, 25, 'dd vv dv vd mm'],
].map(([columns, rows, moves]) => ({ columns, rows, moves: moves.split(' ') }));

// The format's version, blocks as in tests/support/model.h, channels, columns, rows and batch.
const NETWORKS = [
  ...[8, 11, 12, 15, 16].map((version) => [version, 'ogn', 10 + version, 7, 6, 2]),
  ...[1, 48, 70].map((channels) => [15, 'gn', channels, 4, 6, 2]),
  // A product has a row for each tile: so every size of block, alone and with others.
  ...[1, 2, 3, 4, 5, 6, 7, 11, 13].map((tiles) => [11, 'o', 17, 5, 5, tiles]),
  [11, 'g', 4, 1, 1, 3],
  [11, 'g', 4, 19, 19, 3],
  [11, 'g', 4, 52, 2, 1],
  [17, 'rflfa', 27, 5, 4, 2],
  [17, '(lf)o', 20, 9, 9, 2],
];

const TRIALS = {
  records: POSITIONS.map(({ columns, rows, moves }) => {
    const nodes = moves.map((move, i) => `;${'BW'[i % 2]}[${move}]`).join('');
    return `(;SZ[${columns}:${rows}]RU[AGA]KM[7.5]${nodes})`;
  }),
  networks: NETWORKS,
};

function predictNatively({ columns, rows, moves }) {
  const vertex = ([x, y]) =>
    'ABCDEFGHJKLMNOPQRSTUVWXYZ'[x.charCodeAt() - 97] + (rows + 97 - y.charCodeAt());
  const plays = moves.map((move, i) => `play ${'BW'[i % 2]} ${vertex(move)}\n`).join('');
  const options = ['--model', 'builtin', '--rules', 'aga', '--size', `${columns}x${rows}`];
  const reply = execFileSync(TENGEN, ['gtp', ...options], {
    input: `komi 7.5\n${plays}kata-raw-nn all\n`,
    encoding: 'utf8',
  });
  return reply
    .split('symmetry')
    .slice(1)
    .map((text) => {
      const numbers = (name) =>
        text
          .match(`\\b${name}\\s([-\\d.\\sNA]+)`)[1]
          .trim()
          .split(/\s+/)
          .map((word) => (word === 'NAN' ? -1 : Number(word)));
      return {
        win: numbers('whiteWin'),
        lead: numbers('whiteLead'),
        policy: [...numbers('policy'), ...numbers('policyPass')],
        ownership: numbers('whiteOwnership'),
      };
    });
}

function assertRight({ predictions, errors }) {
  POSITIONS.forEach((position, index) => {
    const natively = predictNatively(position);
    assert.equal(natively.length, 8);
    natively.forEach((expected, symmetry) => {
      for (const [name, tolerance] of Object.entries(TOLERANCES)) {
        const found = predictions[index][symmetry][name];
        const error = Math.max(...expected[name].map((value, i) => Math.abs(value - found[i])));
        assert.equal(found.length, expected[name].length);
        assert.ok(error < tolerance, `${TRIALS.records[index]}: ${name} is out by ${error}`);
      }
    });
  });
  NETWORKS.forEach((network, i) =>
    assert.ok(errors[i] < REFERENCE_TOLERANCE, `${network} is out by ${errors[i]}`),
  );
}

test('the plain build is right in Node', async () => {
  const found = await runKernels(moduleNamed('test_kernels'), readFileSync(ROOT + MODEL), TRIALS);
  assert.equal(found.name, 'wasm');
  assertRight(found);
});

test('a product reads nothing past the end of memory', async () => {
  const module = await WebAssembly.compile(moduleNamed('test_kernels'));
  const instance = await Instance.of(module, { take_prediction() {} });
  assert.equal(instance.call('multiply_at_end_of_memory', 96), 96);
});

test('the relaxed build is chosen exactly where it runs', () => {
  const runs = WebAssembly.validate(moduleNamed('test_kernels-relaxed'));
  assert.equal(bestBuildOf('name'), runs ? 'name-relaxed' : 'name');
});

test('the relaxed build is chosen in Chromium, and is right', async (t) => {
  const host = await new StaticHost(ROOT).start();
  t.after(() => host.stop());
  host.intercept = (name) =>
    name.startsWith('test_kernels') ? { body: moduleNamed(name) } : { 'index.html': {} }[name];
  const browser = await chromium.launch({ executablePath: findChromium() });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(host.url);
  const found = await page.evaluate(
    async ([model, trials]) => {
      const { bestBuildOf } = await import('./bindings/wasm/runtime/features.js');
      const { runKernels } = await import('./tests/wasm/kernels/run.js');
      const bytes = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
      return runKernels(await bytes(bestBuildOf('test_kernels')), await bytes(model), trials);
    },
    [MODEL, TRIALS],
  );
  assert.equal(found.name, 'wasm-relaxed');
  assertRight(found);
});
