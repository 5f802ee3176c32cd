// Installs the tarball in a folder outside the checkout, as a user would, and imports it from there.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const TENGEN = process.env.TENGEN ?? join(ROOT, 'build/tengen');

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const tarball = resolve(
  process.env.NPM_PACKAGE ?? join(ROOT, 'build/npm'),
  `tengen-${version}.tgz`,
);

/** A project that depends on the package. */
export const PROJECT = mkdtempSync(join(tmpdir(), 'tengen-npm-'));
process.on('exit', () => rmSync(PROJECT, { recursive: true, force: true }));

/** Writes a file of that project, and returns its path. */
export function write(name, content) {
  writeFileSync(join(PROJECT, name), content);
  return join(PROJECT, name);
}

write('package.json', '{"type": "module", "private": true}');
execFileSync(
  'npm',
  ['install', '--offline', '--silent', '--no-audit', '--cache', join(PROJECT, 'cache'), tarball],
  { cwd: PROJECT },
);

export const tengen = await import(pathToFileURL(write('entry.js', "export * from 'tengen';")));
