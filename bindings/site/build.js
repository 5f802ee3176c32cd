// Writes the static site: node bindings/site/build.js WASM_FOLDER SITE_FOLDER
//
// All that runs lies in one folder, named by the version, which is a hash of the whole site. Its
// files refer only to one another. So no cache and no half-done upload can mix two versions.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { argv, exit } from 'node:process';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

import { buildSync, transformSync } from 'esbuild';

import { indexPage, styleSheetsOf } from './index-page.js';

/** @typedef {[name: string, content: string | Uint8Array]} SiteFile */

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const VERSION_DIGITS = 12; // service-worker.js knows a version's folder by these

/** @param {string} path */
const readSource = (path) => readFileSync(join(ROOT, path), 'utf8');

/** @param {string | Uint8Array} content */
const digestOf = (content) => createHash('sha256').update(content).digest('hex');

/** @param {import('esbuild').BuildOptions} options @param {Record<string, unknown>} [constants] */
function bundle(options, constants = {}) {
  const values = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['safari16.4', 'firefox114', 'chrome108'],
    define: Object.fromEntries(values),
    loader: { '.svg': 'file' },
    outdir: 'site',
    entryNames: '[name]',
    assetNames: '[name]',
    ...options,
    write: false,
    metafile: true,
  });
  return {
    files: outputFiles.map(({ path, text }) => /** @type {SiteFile} */ ([basename(path), text])),
    /** All that a script loads before it runs: esbuild lists the indirect imports too.
     * @param {string} name */
    importsOf: (name) =>
      metafile.outputs[`site/${name}`].imports
        .filter(({ kind }) => kind === 'import-statement')
        .map(({ path }) => basename(path)),
  };
}

/** The modules and the network are gzipped here, since a host need not compress them.
 * @param {string} wasm the folder of the modules @returns {SiteFile[]} */
function dataFiles(wasm) {
  /** @type {(name: string, path: string) => SiteFile} */
  const packed = (name, path) => [`${name}.bin`, gzipSync(readFileSync(path), { level: 9 })];
  /** Zopfli's gzip of a module is a twentieth smaller than zlib's.
   * @type {(name: string) => SiteFile} */
  const module = (name) => [
    `${name}.bin`,
    execFileSync('zopfli', ['-c', '--i5', join(wasm, `${name}.wasm`)]),
  ];
  return [
    // The byte-order mark names the charset, which a host may not.
    ['licences.txt', `\ufeff${readFileSync(join(wasm, 'licences.txt'), 'utf8')}`],
    module('service'),
    module('service-relaxed'),
    packed('network', join(ROOT, 'src/network/builtin.bin')),
    module('collections'),
  ];
}

/** @param {string} version @param {SiteFile[]} data @returns {SiteFile[]} */
function siteFiles(version, data) {
  const constants = { SITE_VERSION: version };
  const source = readSource('web/index.html');
  const host = (/** @type {string} */ name) => `bindings/wasm/host/${name}.js`;
  const sheets = [...styleSheetsOf(source).map((path) => `web/${path}`), 'bindings/site/site.css'];
  const contents = sheets.map((path) => `@import './${path}';`).join('');

  const page = bundle(
    { entryPoints: ['bindings/site/main.js', host('backend')], splitting: true },
    constants,
  );
  // A worker is one file, since its imports could not be preloaded. So is the script for collections,
  // which the backend imports by its name.
  const whole = [
    'service-thread',
    'job-thread',
    'collections/collection-thread',
    'collections/collection-routes',
  ];
  const wholeScripts = bundle({ entryPoints: whole.map(host) }, constants);
  const style = bundle({
    stdin: { contents, loader: 'css', resolveDir: ROOT },
    entryNames: 'style',
  });
  /** In the order in which the offline copy takes them. @type {SiteFile[]} */
  const inFolder = [
    ...page.files,
    ...wholeScripts.files,
    ...style.files,
    ['icon.svg', readSource('web/images/icon.svg')],
    ...data,
  ];

  const index = indexPage(source, {
    folder: version,
    preloads: page.importsOf('main.js'),
    scripts: [
      transformSync(readSource('bindings/site/support.js'), { minify: true, target: 'es5' }).code,
      transformSync(readSource('web/theme.js'), { minify: true }).code,
    ],
  });
  const serviceWorker = bundle(
    { entryPoints: ['bindings/site/service-worker.js'], format: 'iife' },
    {
      ...constants,
      SITE_PAGE: index,
      SITE_DIGESTS: Object.fromEntries(
        inFolder.map(([name, content]) => [name, digestOf(content)]),
      ),
    },
  );
  // What a system keeps of an installed app has the same address in every version.
  const installed = join(ROOT, 'bindings/site/installed');
  return /** @type {SiteFile[]} */ ([
    ...inFolder.map(([name, content]) => [`${version}/${name}`, content]),
    ...readdirSync(installed)
      .sort()
      .map((name) => [name, readFileSync(join(installed, name))]),
    ['.nojekyll', ''],
    ['index.html', index],
    ...serviceWorker.files,
  ]);
}

/** @param {string} wasm @param {string} site */
function build(wasm, site) {
  const data = dataFiles(wasm);
  const digests = siteFiles('', data).map(([name, content]) => `${name} ${digestOf(content)}`);
  const version = digestOf(digests.join('\n')).slice(0, VERSION_DIGITS);
  const files = siteFiles(version, data);

  // Earlier versions go. Anything else in the folder is the user's.
  mkdirSync(site, { recursive: true });
  for (const name of readdirSync(site))
    if (name.length === VERSION_DIGITS && existsSync(join(site, name, 'service-thread.js')))
      rmSync(join(site, name), { recursive: true });
  mkdirSync(join(site, version));
  for (const [name, content] of files) writeFileSync(join(site, name), content);
  console.log(`The site is in ${site}, at version ${version}.`);
}

if (argv.length !== 4) {
  console.error('usage: node bindings/site/build.js WASM_FOLDER SITE_FOLDER');
  exit(2);
}
build(argv[2], argv[3]);
