// The worker of bench/wasm_network.js. It loads a module and a network, and then times them.
import { Instance } from '../../bindings/wasm/runtime/instance.js';

const fetchBytes = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());

let instance;

function call(name, ...values) {
  const result = instance.call(name, ...values);
  if (!result) throw new Error(instance.text(instance.call('failure')));
  return result;
}

const STEPS = {
  async load(moduleUrl, modelUrl) {
    instance = await Instance.of(await WebAssembly.compile(await fetchBytes(moduleUrl)));
    const model = await fetchBytes(modelUrl);
    call('load_network', model, model.length);
    return instance.text(call('kernels'));
  },
  time: (board, batch, milliseconds) => call('positions_a_second', board, batch, milliseconds),
};

onmessage = async ({ data: [step, ...values] }) => {
  try {
    postMessage({ result: await STEPS[step](...values) });
  } catch (error) {
    postMessage({ failure: error.message });
  }
};
