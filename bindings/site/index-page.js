// Makes the static site's index.html from the server's, web/index.html.
import { createHash } from 'node:crypto';

const STYLE_SHEET = /<link rel="stylesheet" href="(.*?)" \/>/g;

/** @param {string} source */
export const styleSheetsOf = (source) => [...source.matchAll(STYLE_SHEET)].map(([, path]) => path);

/** The policy of app/server/http.c, with the manifest and these inline scripts, and without
 * frame-ancestors, which only a header can give. Firefox hands a compiled module only to a page that
 * may compile one. @param {string[]} scripts */
function securityPolicy(scripts) {
  const hashes = scripts.map((code) => createHash('sha256').update(code).digest('base64'));
  return [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' ${hashes.map((hash) => `'sha256-${hash}'`).join(' ')}`,
    ...['style', 'img', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/**
 * @param {string} source
 * @param {{folder: string, preloads: string[], scripts: string[]}} site the folder of this version;
 *   what main.js imports; and the code that runs first, which is inline so that it can speak when
 *   nothing else loads
 */
export function indexPage(source, { folder, preloads, scripts }) {
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(scripts)}" />`,
    '<meta name="referrer" content="same-origin" />',
    '<meta name="theme-color" content="#f5f0e6" />',
    ...scripts.map((code) => `<script>${code}</script>`),
    `<link rel="stylesheet" href="${folder}/style.css" />`,
    `<script type="module" src="${folder}/main.js"></script>`,
    ...preloads.map((name) => `<link rel="modulepreload" href="${folder}/${name}" />`),
    '<link rel="manifest" href="manifest.webmanifest" />',
    '<link rel="apple-touch-icon" href="icon-apple.png" />',
  ];
  /** @type {[RegExp, string][]} */
  const changes = [
    [/\s*(<link rel="stylesheet".*|<script .*)/g, ''],
    [/initial-scale=1/, 'initial-scale=1, viewport-fit=cover'],
    [/"images\//g, `"${folder}/`],
    [/<\/title>/, ['</title>', ...head].join('\n    ')],
  ];
  return changes.reduce((page, [pattern, replacement]) => {
    if (!page.match(pattern)) throw new Error(`web/index.html has nothing that matches ${pattern}`);
    return page.replace(pattern, () => replacement);
  }, source);
}
