// Runs kernels.c, in Node or in a browser.
import { Instance } from '../../../bindings/wasm/runtime/instance.js';

/** Gives the predictions for each record, and the largest error of each random network. */
export async function runKernels(moduleBytes, builtinModel, { records, networks }) {
  let batch;
  const floats = (start, count) => [...new Float32Array(instance.bytes.buffer, start, count)];
  const instance = await Instance.of(await WebAssembly.compile(moduleBytes), {
    take_prediction: (win, lead, policy, ownership, points) =>
      batch.push({
        win: [win],
        lead: [lead],
        policy: floats(policy, points + 1),
        ownership: floats(ownership, points),
      }),
  });
  instance.setBuiltinModel(builtinModel);
  return {
    name: instance.text(instance.call('kernels')),
    predictions: records.map((record) => {
      batch = [];
      instance.call('predict', record);
      return batch;
    }),
    errors: networks.map((network) => instance.call('largest_error', ...network)),
  };
}
