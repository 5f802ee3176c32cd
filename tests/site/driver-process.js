// A browser or its driver as a child process, with a home folder that is thrown away afterwards.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

import { PATIENCE } from '../browser/waiting.js';

export class DriverProcess {
  home = mkdtempSync(join(tmpdir(), 'tengen-'));
  /** All that it has printed. */
  output = '';
  #child;
  #ended;
  #isRunning = true;

  /** It leads a process group, so that all that it starts can be ended with it. */
  start(command, words) {
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('XDG_'));
    const env = { ...Object.fromEntries(inherited), HOME: this.home, TMPDIR: this.home };
    this.#child = spawn(command, words, { env, detached: true });
    for (const stream of [this.#child.stdout, this.#child.stderr])
      stream.on('data', (piece) => (this.output += piece));
    this.#ended = once(this.#child, 'exit')
      .catch((error) => (this.output += `${error.message}: run tools/setup browsers`))
      .then(() => (this.#isRunning = false));
  }

  /** The first value of a function that is not empty, for as long as the process runs. */
  async waitUntilReady(get) {
    for (const end = Date.now() + PATIENCE; this.#isRunning && Date.now() < end;) {
      const value = await get();
      if (value) return value;
      await setTimeout(100);
    }
    return assert.fail(`it has not started:\n${this.output}`);
  }

  async end() {
    if (this.#isRunning && this.#child?.pid) process.kill(-this.#child.pid, 'SIGTERM');
    await this.#ended;
    rmSync(this.home, { recursive: true, maxRetries: 20 }); // its children may still be writing
  }
}
