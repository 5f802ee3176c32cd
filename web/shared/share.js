// Links for other people and other devices, each with its QR code.
import { api } from './api.js';
import { backend } from './backend.js';
import { announce, button, div, fold, html, paragraph, setChildren, svg } from './dom.js';
import { afterReconnect } from './errors.js';
import { sentence } from './wording.js';

const LONGEST_QR_TEXT = 1000; // as the service has it
const MODULE_PIXELS = 3.5;

const isLoopback = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** @param {string[]} rows */
function qrCode(rows) {
  const d = rows
    .flatMap((row, y) => [...row].map((module, x) => (module === '1' ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  const side = rows.length + 8; // with the quiet zone
  const box = { class: 'qr', viewBox: `-4 -4 ${side} ${side}`, role: 'img' };
  const code = svg('svg', { ...box, 'aria-label': 'QR code of the link' }, svg('path', { d }));
  code.style.setProperty('--least-width', `${side * MODULE_PIXELS}px`);
  return code;
}

/** A field with a button that copies it. @param {string} label @param {string} text @param {Child} [more] */
function copyable(label, text, more) {
  const input = html('input', {
    readonly: true,
    value: text,
    'aria-label': label,
    onfocus: () => input.select(),
  });
  const copy = button('Copy', async () => {
    input.select();
    // The clipboard's own interface is for https and loopback only.
    const isCopied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand('copy'),
    );
    if (!isCopied) return;
    copy.textContent = 'Copied';
    announce('Copied.');
  });
  return div('copyable', input, copy, more);
}

/** Hands a link to the system's own way of sharing, where there is one. @param {string} url */
const sendButton = (url) =>
  // It is rejected when the user thinks better of it, and Copy is there if it fails.
  'share' in navigator && button('Send…', () => navigator.share({ url }).catch(() => {}));

/** @param {number} port */
const loopbackNote = (port) =>
  div(
    'note stack',
    paragraph(
      html('strong', {}, 'This link works only on this computer. '),
      'To let a friend on your network in, stop the server with Ctrl-C and start it like this, ' +
        'with any other options that you gave. Your games are kept.',
    ),
    copyable('Command', `tengen serve --listen 0.0.0.0:${port}`),
  );

/** Tells a screen reader that a box is not whole until it has been filled.
 * @param {HTMLElement} box @param {Promise<unknown>} filling */
export function busyUntil(box, filling) {
  box.setAttribute('aria-busy', 'true');
  filling.finally(() => box.removeAttribute('aria-busy'));
  return box;
}

/** @param {string} label @param {string} hash what follows the # */
export function shareBox(label, hash) {
  const box = div('share stack');
  const fill = async () => {
    /** @type {Server} */
    const server = await api('server');
    const here = location.href.split('#')[0];
    const url = `${(isLoopback() && server.url) || here}#${hash}`;
    const isLocalOnly = isLoopback() && !server.url && !backend.isLocal;
    const field = copyable(label, url, !isLocalOnly && sendButton(url));
    setChildren(box, isLocalOnly && loopbackNote(server.port), field);
    if (!isLocalOnly && url.length <= LONGEST_QR_TEXT)
      box.append(qrCode((await api('qr', { body: { text: url } })).rows));
  };
  const tryToFill = () =>
    fill().catch((error) => {
      box.append(html('p', { class: 'error' }, sentence(error)));
      afterReconnect(error, () => box.isConnected && tryToFill());
    });
  return busyUntil(box, tryToFill());
}

/** A fold whose content is made when it is first opened. @param {string} summary @param {() => Node[]} make */
export function lazyFold(summary, make) {
  const details = fold(summary);
  details.addEventListener('toggle', () => details.append(...make()), { once: true });
  return details;
}

/** A link that holds a secret, folded away until it is asked for.
 * @param {string} summary @param {string} warning @param {string} label @param {string} hash */
export const secretLink = (summary, warning, label, hash) =>
  lazyFold(summary, () => [paragraph(warning), shareBox(label, hash)]);
