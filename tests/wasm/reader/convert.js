// Runs reader.c, in Node or in a browser.
import { charsetImports } from '../../../bindings/wasm/runtime/charsets.js';
import { Instance } from '../../../bindings/wasm/runtime/instance.js';

/** Gives a function from a file's bytes, and perhaps a charset, to its SGF and its messages. */
export async function loadConverter(moduleBytes) {
  let result;
  const instance = await Instance.of(await WebAssembly.compile(moduleBytes), {
    ...charsetImports(() => instance),
    take_sgf: (text) => (result.sgf += instance.text(text)),
    take_message: (line) => result.messages.push(instance.text(line)),
  });
  return (bytes, encoding = '') => {
    result = { sgf: '', messages: [] };
    instance.call('convert', bytes, bytes.length, encoding);
    return result;
  };
}
