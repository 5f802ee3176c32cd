// Modal dialogs. The browser keeps the focus inside, and gives it back afterwards.
import { api } from './api.js';
import { button, div, download, html, labelled, paragraph } from './dom.js';
import { iconButton } from './icons.js';
import { sentence } from './wording.js';

/** @param {string} title @param {Child[]} content */
export function showDialog(title, ...content) {
  const dialog = html('dialog', { 'aria-label': title, onclose: () => dialog.remove() });
  const close = iconButton('close', 'Close', () => dialog.close());
  dialog.append(div('heading', html('h2', {}, title), close), div('stack', ...content));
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
    const dialog = showDialog(title, paragraph(text), div('buttons', ...buttons, cancel));
    dialog.addEventListener('close', () => resolve(Number(dialog.returnValue || -1)));
  });
}

/** Whether the user wants to go on. @param {string} title @param {string} text @param {string} verb */
export const isConfirmed = async (title, text, verb) => (await choose(title, text, verb)) === 0;

/** A form that closes when it is submitted.
 * @param {string} title @param {string} verb @param {() => unknown} onsubmit @param {Child[]} fields */
export function showForm(title, verb, onsubmit, ...fields) {
  const submit = html('button', { class: 'primary' }, verb);
  const form = html('form', { method: 'dialog', class: 'stack', onsubmit }, ...fields, submit);
  showDialog(title, form);
  return form;
}

/** Asks for a text.
 * @param {string} title @param {string} label @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} verb @param {(text: string) => void} use */
export function prompt(title, label, input, verb, use) {
  showForm(title, verb, () => use(input.value), labelled(label, input));
  input.focus();
}

/** A button for work that takes a while and may fail. @param {string} label @param {() => Promise<unknown>} work */
export const workButton = (label, work) => button(label, showingErrors(work));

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
    await work().catch((error) => showDialog('That did not work', paragraph(sentence(error))));
    control?.classList.remove('working');
    isWorking = false;
  };
}
