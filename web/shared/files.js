// Taking files that the user chooses. They go to the server as bytes, since it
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
