// Measures the page in Chromium: the size of the first load, and a study of 10,000 nodes.
import { Server, closeBrowser } from '../tests/browser/harness.js';

const ROUNDS = 5;

/** Forty lines of 250 moves from one root, with comments. Each colour keeps to its own half. */
function largeRecord() {
  const letter = (/** @type {number} */ n) => String.fromCharCode(97 + n);
  const move = (/** @type {number} */ line, /** @type {number} */ i) => {
    const point = (line + 7 * Math.floor(i / 2)) % 171;
    const row = Math.floor(point / 19);
    const comment = i % 10 ? '' : `C[Move ${i + 1} of line ${line + 1}.]`;
    return `;${'BW'[i % 2]}[${letter(point % 19)}${letter(i % 2 ? 18 - row : row)}]${comment}`;
  };
  const lines = Array.from({ length: 40 }, (_, line) =>
    Array.from({ length: 250 }, (_, i) => move(line, i)).join(''),
  );
  return `(;SZ[19](${lines.join(')(')}))`;
}

/** Runs in the page: from the drop until the board has been painted. @param {string} text */
async function timeOpening(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], 'large.sgf'));
  const start = performance.now();
  dispatchEvent(new DragEvent('drop', { dataTransfer }));
  while (!document.querySelector('.tree [data-node]')) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}

/** Runs in the page: a step in each frame. Gives the script and layout of each, and the frames. */
async function timeSteps() {
  const [work, frames] = [[], []];
  for (let i = 0, before = await new Promise(requestAnimationFrame); i < 250; i++) {
    const start = performance.now();
    dispatchEvent(
      new KeyboardEvent('keydown', { key: i % 50 === 49 ? 'ArrowDown' : 'ArrowRight' }),
    );
    document.body.getBoundingClientRect();
    work.push(performance.now() - start);
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - before);
    before = now;
  }
  return { work, frames };
}

/** @param {number[]} times */
function spread(times) {
  const at = (/** @type {number} */ part) =>
    times.sort((a, b) => a - b)[Math.floor(part * (times.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 99% within ${at(0.99)} ms, longest ${at(1)} ms`;
}

/** @param {Server} server */
async function measure(server) {
  const [openings, work, frames] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const visitor = await server.visitor();
    const { page } = visitor;
    await visitor.sees('Play Go');
    await page.waitForTimeout(300); // for the pictures
    const sizes = await page.evaluate(() =>
      performance.getEntries().map((entry) => entry.transferSize ?? 0),
    );
    if (!round) console.log(`first load: ${(sizes.reduce((a, b) => a + b) / 1000).toFixed(1)} KB`);
    await visitor.press('Study');
    await visitor.sees('Drop a record here');
    openings.push(await page.evaluate(timeOpening, largeRecord()));
    const steps = await page.evaluate(timeSteps);
    work.push(...steps.work);
    frames.push(...steps.frames);
    await page.close();
  }
  console.log(`opening 10,000 nodes: ${spread(openings)}`);
  console.log(`a step's script and layout: ${spread(work)}`);
  console.log(`frames while stepping in each: ${spread(frames)}`);
}

const server = new Server();
await server.start();
await measure(server).finally(() => server.end().finally(closeBrowser));
