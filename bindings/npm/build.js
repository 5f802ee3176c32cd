// Packs the npm package:           node bindings/npm/build.js WASM_FOLDER PACKAGE_FOLDER
// or, for `prepare`, only its code: node bindings/npm/build.js WASM_FOLDER --dist
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { argv } from 'node:process';
import { fileURLToPath } from 'node:url';

import { build } from 'esbuild';
import ts from 'typescript';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const HERE = join(ROOT, 'bindings/npm');
const [wasm, target] = argv.slice(2);

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), 'utf8');

/** The text of a file with all that it imports.
 * @param {string} entry @param {import('esbuild').BuildOptions} [options] */
async function bundle(entry, options) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [join(HERE, entry)],
    write: false,
    bundle: true,
    format: 'esm',
    target: ['node18', 'safari16.4', 'firefox114', 'chrome108'],
    loader: { '.svg': 'dataurl' },
    plugins: [{ name: 'generated', setup: resolveGenerated }],
    ...options,
  });
  return outputFiles?.[0].text ?? '';
}

/** The modules that generated.d.ts declares. @param {import('esbuild').PluginBuild} hooks */
function resolveGenerated({ onResolve, onLoad }) {
  /** @type {Record<string, string>} */
  const parts = { 'bundle:worker': 'element/worker.js', 'bundle:style': 'element/style.css' };
  onResolve({ filter: /^binary:/ }, ({ path }) => ({
    path: `${path.replace('binary:', './')}.js`,
    external: true,
  }));
  onResolve({ filter: /^bundle:/ }, ({ path }) => ({
    path: `${path}.txt`,
    namespace: 'text',
    pluginData: parts[path],
  }));
  onLoad({ filter: /./, namespace: 'text' }, async ({ pluginData }) => ({
    contents: await bundle(pluginData, { minify: true, format: 'iife' }),
    loader: 'text',
  }));
  onResolve({ filter: /\/shared\/sound\.js$/ }, () => ({ path: join(HERE, 'element/silence.js') }));
}

function binaries() {
  const files = {
    module: join(wasm, 'package.wasm'),
    'module-relaxed': join(wasm, 'package-relaxed.wasm'),
    network: join(ROOT, 'src/network/builtin.bin'),
  };
  return Object.entries(files).map(([name, path]) => [
    `${name}.js`,
    `export default '${readFileSync(path, 'base64')}';\n`,
  ]);
}

/** What tsc makes of the JSDoc in src/, with the types that are written out. */
function declarations() {
  const files = new Map([['types/types.d.ts', read(HERE, 'src/types.d.ts')]]);
  const program = ts.createProgram([join(HERE, 'src/index.js'), join(HERE, 'generated.d.ts')], {
    allowJs: true,
    strict: true,
    declaration: true,
    emitDeclarationOnly: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ES2022,
  });
  const { diagnostics } = program.emit(undefined, (path, text) => {
    const name = path.match(/\/npm\/src\/([^/]+)$/)?.[1];
    if (name) files.set(`types/${name}`, text);
  });
  if (diagnostics.length)
    throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, '\n'));
  files.set(
    'types/index.d.ts',
    `${files.get('types/index.d.ts')}export type * from './types.js';\n`,
  );
  return [...files, ['types/board.d.ts', read(HERE, 'element/board-types.d.ts')]];
}

/** The licences of all that the modules link. Nothing of libqrencode is reached, so none of it is in them. */
function notices() {
  const [sources, emscripten] = read(wasm, 'package-sources.txt').split('\n');
  const texts = {
    jansson: read(sources, 'jansson/LICENSE'),
    zlib: read(sources, 'zlib/zlib.h').split('*/')[0].replace('/*', ''),
    Emscripten: read(emscripten, 'LICENSE'),
    musl: read(emscripten, 'system/lib/libc/musl/COPYRIGHT'),
    'compiler-rt': read(emscripten, 'system/lib/compiler-rt/LICENSE.TXT'),
  };
  const parts = Object.entries(texts).map(
    ([name, text]) => `\n======== ${name}\n\n${text.trim()}\n`,
  );
  return `module.js and module-relaxed.js hold compiled code of the works below.\n${parts.join('')}`;
}

/** @param {string} folder */
async function writeDist(folder) {
  const files = [
    ['index.js', await bundle('src/index.js', { keepNames: true })],
    ['board.js', await bundle('element/board.js', { minify: true })],
    ['NOTICES.txt', notices()],
    ...binaries(),
    ...declarations(),
  ];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, 'types'), { recursive: true });
  for (const [name, text] of files) writeFileSync(join(folder, name), text);
}

/** The root's package.json, without what only a checkout needs. */
function manifest() {
  const fields = JSON.parse(read(ROOT, 'package.json'));
  const version = read(ROOT, 'include/tengen/base.h').match(/define TG_VERSION "(.+)"/)?.[1];
  if (fields.version !== version)
    throw new Error(`package.json has version ${fields.version}, but base.h has ${version}`);
  return `${JSON.stringify({ ...fields, scripts: undefined, devDependencies: undefined }, null, 2)}\n`;
}

/** @param {string} folder */
async function pack(folder) {
  const contents = join(folder, 'package');
  rmSync(contents, { recursive: true, force: true });
  await writeDist(join(contents, 'dist'));
  writeFileSync(join(contents, 'package.json'), manifest());
  copyFileSync(join(ROOT, 'LICENSE'), join(contents, 'LICENSE'));
  copyFileSync(join(ROOT, 'docs/npm.md'), join(contents, 'README.md'));
  const name = execFileSync('npm', ['pack', '--silent', '--pack-destination', resolve(folder)], {
    cwd: contents,
  });
  console.log(join(folder, `${name}`.trim()));
}

await (target === '--dist' ? writeDist(join(ROOT, 'dist')) : pack(target));
