// Links for other people and other devices, each with its QR code.
import { ask } from './api.js';
import { announce, button, html, put, svg } from './dom.js';
import { afterOutage } from './fault.js';
import { sentence } from './words.js';

const isLoopback = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** @param {string[]} rows */
function qrCode(rows) {
  const d = rows
    .flatMap((row, y) => [...row].map((module, x) => (module === '1' ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  const side = rows.length + 8; // with the quiet zone
  const box = { class: 'qr', viewBox: `-4 -4 ${side} ${side}`, role: 'img' };
  return svg('svg', { ...box, 'aria-label': 'QR code of the link' }, svg('path', { d }));
}

/** A field with a button that copies it. @param {string} label @param {string} text */
function copyable(label, text) {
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
  return html('div', { class: 'copyable' }, input, copy);
}

/** @param {number} port */
const loopbackNote = (port) =>
  html(
    'div',
    { class: 'note stack' },
    html(
      'p',
      {},
      html('strong', {}, 'This link works only on this computer. '),
      'To let a friend on your network in, stop the server with Ctrl-C and start it like this, ' +
        'with any other options that you gave. Your games are kept.',
    ),
    copyable('Command', `tengen serve --listen 0.0.0.0:${port}`),
  );

/** @param {string} label @param {string} place what follows the # */
export function shareBox(label, place) {
  const box = html('div', { class: 'share stack' });
  const fill = async () => {
    /** @type {Server} */
    const server = await ask('server');
    const here = location.href.split('#')[0];
    const link = `${(isLoopback() && server.url) || here}#${place}`;
    const isShut = isLoopback() && !server.url;
    put(box, isShut && loopbackNote(server.port), copyable(label, link));
    if (!isShut) box.append(qrCode((await ask('qr', { body: { text: link } })).rows));
  };
  const tryToFill = () =>
    fill().catch((error) => {
      box.append(html('p', { class: 'fault' }, sentence(error)));
      afterOutage(error, () => box.isConnected && tryToFill());
    });
  tryToFill();
  return box;
}

/** A link that holds a secret, folded away until it is asked for.
 * @param {string} summary @param {string} warning @param {string} label @param {string} place */
export function ownLink(summary, warning, label, place) {
  const fold = html('details', {}, html('summary', {}, summary));
  const fill = () => fold.append(html('p', {}, warning), shareBox(label, place));
  fold.addEventListener('toggle', fill, { once: true });
  return fold;
}
