// Networks in KataGo's format, and the `network` option that chooses among them.
import { bytesOf, refuse } from './arguments.js';
import { searcher } from './libraries.js';

/** @import { Source } from './library.js' */

/** @type {WeakMap<object, {network: Source, judge: Source}>} */
const sources = new WeakMap();

/** @param {Source | undefined} network @param {boolean} onlyPlayouts @returns {Source} */
const judgeSource = (network, onlyPlayouts) => ({
  kind: 'judge',
  make: (library) =>
    library.call('new_judge', { only_playouts: onlyPlayouts }, { subject: network }),
});

const BUILTIN = { judge: judgeSource(undefined, false) };
const NONE = { judge: judgeSource(undefined, true), fields: { only_playouts: true } };

/** One of KataGo's networks, to use in place of the built-in one. */
export class Network {
  /** @private @param {{name: string, blocks: number, channels: number}} facts */
  constructor(facts) {
    if (!facts?.blocks) refuse('a Network is made by Network.load(bytes)');
    /** @readonly */
    this.name = facts.name;
    /** @readonly */
    this.blocks = facts.blocks;
    /** @readonly */
    this.channels = facts.channels;
  }

  /** Reads a model file, binary or text, gzipped or not. It keeps a copy of the bytes.
   * @param {ArrayBuffer | ArrayBufferView} file */
  static async load(file) {
    const bytes = bytesOf(file, 'a network').slice();
    /** @type {Source} */
    const network = {
      kind: 'network',
      make: (library) => library.call('new_network', {}, { bytes }),
    };
    const self = new Network((await searcher()).call('network_facts', {}, { subject: network }));
    sources.set(self, { network, judge: judgeSource(network, false) });
    return self;
  }
}

/** What the `network` option stands for.
 * @param {import('./types.js').NetworkChoice | undefined} choice
 * @returns {{network?: Source, judge: Source, fields?: object}} */
export function chosenNetwork(choice) {
  if ((choice ?? 'builtin') === 'builtin') return BUILTIN;
  if (choice === 'none') return NONE;
  return sources.get(Object(choice)) ?? refuse("network must be 'builtin', 'none' or a Network");
}
