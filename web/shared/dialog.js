// Modal dialogs. The browser keeps the focus inside, and gives it back afterwards.
import { api } from './api.js';
import { button, download, html, labelled } from './dom.js';
import { iconButton } from './icons.js';
import { sentence } from './wording.js';

/** @param {string} title @param {import('./dom.js').Child[]} content */
export function showDialog(title, ...content) {
  const heading = html('h2', { id: 'dialog-title' }, title);
  const dialog = html('dialog', { 'aria-labelledby': heading.id, onclose: () => dialog.remove() });
  const close = iconButton('close', 'Close', () => dialog.close());
  dialog.append(
    html('div', { class: 'heading' }, heading, close),
    html('div', { class: 'stack' }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks a question, and gives the index of the answer, or -1 for none.
 * @param {string} title @param {string} text @param {string[]} answers
 * @returns {Promise<number>}
 */
export function choose(title, text, ...answers) {
  return new Promise((resolve) => {
    const buttons = answers.map((answer, i) =>
      button(answer, () => dialog.close(`${i}`), 'primary'),
    );
    const cancel = button('Cancel', () => dialog.close());
    const dialog = showDialog(
      title,
      html('p', {}, text),
      html('div', { class: 'buttons' }, ...buttons, cancel),
    );
    dialog.addEventListener('close', () => resolve(Number(dialog.returnValue || -1)));
  });
}

/** Asks for a text.
 * @param {string} title @param {string} label @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} verb @param {(text: string) => void} use */
export function prompt(title, label, input, verb, use) {
  const form = { method: 'dialog', class: 'stack', onsubmit: () => use(input.value) };
  showDialog(
    title,
    html('form', form, labelled(label, input), html('button', { class: 'primary' }, verb)),
  );
  input.focus();
}

/** A listener that downloads one of the server's files. A plain link would fail in silence.
 * @param {string} path */
export const downloading = (path) =>
  showingErrors(async () => download(await api(path, { asFile: true })));

/** A listener that does some work, ignores clicks meanwhile, and shows any error in a dialog.
 * @param {() => Promise<unknown>} work */
export function showingErrors(work) {
  let isWorking = false;
  return async (/** @type {Event | void} */ event) => {
    const control = event?.currentTarget instanceof HTMLButtonElement ? event.currentTarget : null;
    if (isWorking) return;
    isWorking = true;
    control?.classList.add('working');
    await work().catch((error) => showDialog('That did not work', html('p', {}, sentence(error))));
    control?.classList.remove('working');
    isWorking = false;
  };
}
