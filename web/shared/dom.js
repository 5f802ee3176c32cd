// Making elements. A string always becomes a text node, never markup.

/** @typedef {Record<string, string | number | boolean | null | undefined | ((e: any) => void)>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes a function is a listener, under a name such as "onclick"
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, '');
    else if (value || value === 0 || value === '') element.setAttribute(name, String(value));
  }
  setChildren(element, ...children);
  return element;
}

/** Replaces an element's children. @param {Element} element @param {Child[]} children */
export function setChildren(element, ...children) {
  const wanted = children.filter((child) => child || child === 0);
  element.replaceChildren(...wanted.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

/** @param {string} kind its classes @param {Child[]} children */
export const div = (kind, ...children) => html('div', { class: kind }, ...children);

/** @param {Child[]} children */
export const paragraph = (...children) => html('p', {}, ...children);

/** The muted text under a heading. @param {Child[]} children */
export const intro = (...children) => html('p', { class: 'intro' }, ...children);

/** @param {string} href @param {string} label @param {string} [kind] */
export const link = (href, label, kind) => html('a', { class: kind, href }, label);

/** What is folded away until it is asked for. @param {string} summary @param {Child[]} content */
export const fold = (summary, ...content) =>
  html('details', {}, html('summary', {}, summary), ...content);

/** A screen under its title. @param {string} title @param {string} kind @param {Child[]} parts @returns {Page} */
export const titledPage = (title, kind, ...parts) => ({
  title,
  content: div(`page stack ${kind}`, html('h1', {}, title), ...parts),
});

/** Changes a text only if it differs, so that a live region does not repeat itself.
 * @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** The document, or the shadow root, that holds a node. @param {Node} node */
const rootOf = (node) => /** @type {Document | ShadowRoot} */ (node.getRootNode());

/** @param {Element} element */
export const hasFocus = (element) => rootOf(element).activeElement === element;

/** Says something to screen readers alone. @param {string} text @param {Node} [speaker] */
export function announce(text, speaker = document) {
  rootOf(speaker)
    .getElementById('announcer')
    ?.replaceChildren(html('p', {}, text));
}

/** @param {string} label @param {() => void} onclick @param {string} [kind] */
export const button = (label, onclick, kind) =>
  html('button', { type: 'button', class: kind, onclick }, label);

/** @param {string} label @param {HTMLElement} control @param {Child} [note] */
export const labelled = (label, control, note) =>
  html(
    'label',
    { class: 'field' },
    html('span', {}, label),
    control,
    note && html('small', {}, note),
  );

/** Hands the user a file. @param {File} file */
export function download(file) {
  const href = URL.createObjectURL(file);
  html('a', { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
