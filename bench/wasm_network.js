// Times a network on one thread: natively, and in a worker of Chromium with each build of the
// kernels. They take turns, and the median of the rounds is printed.
//
//   node bench/wasm_network.js [--model FILE] [--size 19] [--batch 8] [--time 2] [--rounds 5]
//
// WASM is the folder that holds the targets bench and bench-relaxed, and TENGEN the program.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import { chromium } from 'playwright-core';

import { TENGEN, findChromium } from '../tests/browser/harness.js';
import { StaticHost } from '../tests/site/static-host.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const WASM = process.env.WASM ?? `${ROOT}build/wasm`;
const DEFAULTS = {
  model: `${ROOT}src/network/builtin.bin`,
  size: '19',
  batch: '8',
  time: '2',
  rounds: '5',
};

const options = Object.fromEntries(
  Object.entries(DEFAULTS).map(([name, value]) => [name, { type: 'string', default: value }]),
);
const { model, size, batch, time, rounds } = parseArgs({ options }).values;

function nativeRunner() {
  const flags = Object.entries({ model, size, batch, time }).flatMap(([name, value]) => [
    `--${name}`,
    value,
  ]);
  const run = () => JSON.parse(execFileSync(TENGEN, ['bench', 'network', '--json', ...flags]));
  return { name: run().kernels, run: () => run().per_second };
}

/** The first run is not counted: in it the browser compiles the busiest functions again. */
async function workerRunner(page, module) {
  const worker = await page.evaluateHandle(
    () => new Worker('bench/wasm/timing.js', { type: 'module' }),
  );
  const ask = (...message) =>
    worker.evaluate(
      (worker, message) =>
        new Promise((resolve, reject) => {
          worker.onerror = () => reject(new Error('the worker did not start'));
          worker.onmessage = ({ data }) =>
            data.failure ? reject(new Error(data.failure)) : resolve(data.result);
          worker.postMessage(message);
        }),
      message,
    );
  const name = await ask('load', page.url() + module, `${page.url()}model`);
  const run = () => ask('time', size, Number(batch), 1000 * time);
  await run();
  return { name, run };
}

const files = {
  'index.html': '',
  model: readFileSync(model),
  plain: readFileSync(`${WASM}/bench.wasm`),
  relaxed: readFileSync(`${WASM}/bench-relaxed.wasm`),
};
const runners = [nativeRunner()];
const host = await new StaticHost(ROOT).start();
host.intercept = (name) => (name in files ? { body: files[name] } : undefined);
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage();
  await page.goto(host.url);
  for (const module of ['relaxed', 'plain']) runners.push(await workerRunner(page, module));
  const speeds = runners.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [i, { run }] of runners.entries()) speeds[i].push(await run());
  const medians = speeds.map((each) => each.sort((a, b) => a - b)[each.length >> 1]);
  console.log(`Chromium ${browser.version()}, size ${size}, batches of ${batch}`);
  for (const [i, { name }] of runners.entries())
    console.log(
      `${name}: ${medians[i].toFixed(0)} positions a second`,
      `(${speeds[i][0].toFixed(0)} to ${speeds[i].at(-1).toFixed(0)}),`,
      `${(medians[i] / medians[0]).toFixed(2)} of native`,
    );
} finally {
  await browser.close();
  await host.stop();
}
