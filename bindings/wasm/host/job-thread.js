// A worker that searches. It answers each message with a text, or with null if it has failed.
import { Instance } from '../runtime/instance.js';

/** @type {Instance} */
let instance;

/** @param {WebAssembly.Module} module */
async function start(module) {
  // No search calls the imports of the service's thread, or reads a record that is not UTF-8.
  instance = await Instance.of(module);
  instance.exports.start_searching(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** @param {ToJobThread} message */
async function answer({ module, builtinModel, ownModel, question, usesOwnNetwork = false }) {
  if (module) await start(module);
  if (builtinModel) instance.setBuiltinModel(builtinModel);
  if (ownModel) {
    const facts = instance.takeText(instance.call('load_network', ownModel, ownModel.length));
    if (!question) return facts;
    if (JSON.parse(facts).error) throw new Error(facts);
  }
  return instance.takeText(instance.call('search', question ?? '', usesOwnNetwork));
}

addEventListener('messageerror', () => postMessage(null));
addEventListener('message', ({ data }) =>
  answer(data).then(
    (text) => postMessage(text),
    (error) => (console.error(error), postMessage(null)),
  ),
);
