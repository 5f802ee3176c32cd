// Taking records from the user: chosen, dropped or pasted. They go to the server as bytes, since it
// is the library that knows their charsets.
import { html } from './dom.js';

export const LARGEST_FILE = 2 << 20;

/** @param {Blob} file */
export function checkSize(file) {
  if (file.size <= LARGEST_FILE) return file;
  const size = (file.size / 2 ** 20).toFixed(1);
  throw new Error(`this file is ${size} MB, and the most that can be opened here is 2 MB`);
}

/** A button that opens the file chooser.
 * @param {string} label @param {(files: Blob[]) => void} take @param {boolean} [multiple] */
export function filePicker(label, take, multiple) {
  const input = html('input', { type: 'file', class: 'visually-hidden', multiple });
  input.onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length) take(files);
  };
  return html('label', { class: 'button picker' }, label, input);
}

/** Takes files that are dropped anywhere, and what is pasted outside a field.
 * @param {(files: Blob[]) => void} take @param {AbortSignal} signal */
export function onFiles(take, signal) {
  const { classList } = document.body;
  /** @param {DragEvent} event */
  const drag = (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  };
  /** @param {ClipboardEvent} event */
  const paste = ({ target, clipboardData }) => {
    if (!clipboardData || (target instanceof Element && target.closest('input, textarea'))) return;
    const text = clipboardData.getData('text');
    if (clipboardData.files.length) take([...clipboardData.files]);
    else if (text.trim()) take([pasted(text)]);
  };
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop']))
    addEventListener(type, drag, { signal });
  addEventListener('paste', paste, { signal });
}

/** With a byte-order mark, since it is UTF-8 now whatever charset it names. @param {string} text */
export const pasted = (text) => new Blob(['\ufeff', text.replace(/^\ufeff/, '')]);
