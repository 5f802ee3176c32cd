// Writes the static site: node bindings/site/build.js WASM_FOLDER SITE_FOLDER
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

import { buildSync } from 'esbuild';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const [wasm, site] = process.argv.slice(2);

function bundle(version, options) {
  return buildSync({
    absWorkingDir: ROOT,
    outdir: 'out',
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: ['safari16.4', 'firefox114', 'chrome108'],
    entryNames: '[name]',
    assetNames: '[name]',
    chunkNames: '[hash]',
    loader: { '.svg': 'file' },
    define: { SITE_VERSION: JSON.stringify(version) },
    ...options,
  }).outputFiles.map(({ path, contents }) => [basename(path), contents]);
}

const packed = [
  ...['service', 'service-relaxed', 'archives'].map((name) => [
    `${name}.bin`,
    join(wasm, `${name}.wasm`),
  ]),
  ['network.bin', join(ROOT, 'src/network/builtin.bin')],
]
  .filter(([, path]) => existsSync(path))
  .map(([name, path]) => [name, gzipSync(readFileSync(path), { level: 9 })]);

function filesOf(version) {
  const page = readFileSync(join(ROOT, 'web/index.html'), 'utf8');
  const sheets = [...page.matchAll(/href="(style\/.*?)"/g)].map(
    ([, path]) => `@import './${path}';`,
  );
  const host = (name) => `bindings/wasm/host/${name}.js`;
  const inFolder = [
    ...bundle(version, {
      entryPoints: ['bindings/site/main.js', host('backend')],
      splitting: true,
    }),
    ...bundle(version, { entryPoints: [host('service-thread'), host('job-thread')] }),
    ...bundle(version, { entryPoints: ['web/support.js', 'web/theme.js'] }),
    ...bundle(version, {
      stdin: { contents: sheets.join(''), loader: 'css', resolveDir: join(ROOT, 'web') },
      entryNames: 'style',
    }),
    ['icon.svg', readFileSync(join(ROOT, 'web/images/icon.svg'))],
    ...packed,
  ];
  const index = page
    .replace(/(<link rel="stylesheet".*\s*)+/, '<link rel="stylesheet" href="style.css" />')
    .replace(/(href|src)="(?:images\/)?([\w.]+)"/g, `$1="${version}/$2"`);
  return [
    ['index.html', index],
    ['.nojekyll', ''],
    ...inFolder.map(([name, bytes]) => [`${version}/${name}`, bytes]),
  ];
}

const hash = createHash('sha256');
for (const [name, bytes] of filesOf('')) hash.update(name).update(bytes);
const files = filesOf(hash.digest('hex').slice(0, 12));
rmSync(site, { recursive: true, force: true });
for (const [name, bytes] of files) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), bytes);
}
