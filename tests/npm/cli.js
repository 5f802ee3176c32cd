#!/usr/bin/env node
// The package as a program, for a grader that takes one: tests/npm/cli.js check --json game.sgf
// With no arguments it stays running, and answers each line [WORDS, INPUT] with a line of objects.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

import { runCommand } from './command-line.js';

const words = process.argv.slice(2);
if (words.length) {
  const lines = await runCommand(words, () => readFileSync(0));
  for (const line of lines) console.log(JSON.stringify(line));
  process.exitCode = lines.some((line) => line.error)
    ? 2
    : Number(lines.some((line) => line.illegal?.length));
} else {
  for await (const line of createInterface(process.stdin)) {
    const [command, input] = JSON.parse(line);
    console.log(JSON.stringify(await runCommand(command, () => Buffer.from(input))));
  }
}
