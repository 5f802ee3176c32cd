// A running module, and the library's objects that live in it.
//
// Nothing needs freeing, because no JavaScript object owns one of those. It holds a source: plain
// data from which the library's object can be made at any time. The module keeps only the objects
// that were used last. Finalizers would not do, since none runs during a synchronous loop, and a
// collector does not feel a module's memory.
import { charsetImports } from '../../wasm/runtime/charsets.js';
import { Instance } from '../../wasm/runtime/instance.js';
import { encodeFields } from './arguments.js';
import { TengenError } from './errors.js';

/** How many objects of each kind are kept. A review is released by the call that began it. */
const MOST_KEPT = {
  graph: 64,
  game: 1000,
  record: 1000,
  engine: 8,
  judge: 4,
  network: 4,
  review: Infinity,
};
const MOST_BYTES_KEPT = 32 << 20; // of each kind, besides the last to be used

/**
 * @typedef {object} Source
 * @property {'graph' | 'game' | 'record' | 'engine' | 'judge' | 'network' | 'review'} kind
 * @property {string} [key] sources with one key stand for one object
 * @property {(library: Library) => [handle: number, bytes: number]} make
 */

/**
 * What a call works on. Making the helper must not push the subject out, so it may use no object of
 * the subject's kind.
 * @typedef {object} Operands
 * @property {Source | number} [subject]
 * @property {Source} [helper]
 * @property {Uint8Array} [bytes]
 */

/** @typedef {{bytes: number, objects: Map<Source | string, [handle: number, bytes: number]>}} Pool */

/** @param {string} base64 */
export function decodeBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export class Library {
  #module;
  /** @type {Instance | undefined} */
  #instance;
  /** @type {Uint8Array | undefined} */
  #model;
  /** Each with its longest unused object first. @type {Map<string, Pool>} */
  #pools = new Map();

  /** @param {object} module a WebAssembly.Module */
  constructor(module) {
    this.#module = module;
  }

  get #running() {
    if (this.#instance) return this.#instance;
    /** @type {Instance} */
    const instance = Instance.atOnce(
      this.#module,
      charsetImports(() => instance),
    );
    if (this.#model) instance.setBuiltinModel(this.#model);
    return (this.#instance = instance);
  }

  /** @param {Uint8Array} model */
  setBuiltinModel(model) {
    this.#model = model;
    this.#instance?.setBuiltinModel(model);
  }

  /** Whether a call has wanted the built-in network in vain, since this was last asked. */
  takeMissedModel() {
    return Boolean(this.#running.exports.take_missed_model());
  }

  /** Calls a function of ../module, and returns its answer or throws its refusal.
   * @param {string} name @param {object} [fields] @param {Operands} [operands] @returns {any} */
  call(name, fields = {}, { subject, helper, bytes } = {}) {
    const encoded = encodeFields(fields);
    const handles = [subject, helper].map((each) =>
      typeof each === 'object' ? this.#handleOf(each) : (each ?? 0),
    );
    const text = this.#run(name, [encoded, ...handles, bytes ?? 0, bytes?.length ?? 0]);
    if (!text) throw new TengenError('memory', 'out of memory');
    const answer = JSON.parse(text);
    if (answer?.error) throw new TengenError(answer.code, answer.error);
    return answer;
  }

  /** @param {string} name @param {(string | Uint8Array | number)[]} values */
  #run(name, values) {
    const instance = this.#running;
    try {
      return instance.takeText(instance.call(name, ...values));
    } catch (error) {
      // The module may have been left in mid-call. A new one starts empty, and loses nothing.
      this.#instance = undefined;
      this.#pools.clear();
      throw error instanceof RangeError ? new TengenError('memory', error.message) : error;
    }
  }

  /** @param {Source} source */
  #handleOf(source) {
    const { kind, key = source } = source;
    const pool = this.#pools.get(kind) ?? { bytes: 0, objects: new Map() };
    const { objects } = pool;
    const kept = objects.get(key);
    const object = kept ?? source.make(this);
    this.#pools.set(kind, pool);
    objects.delete(key);
    objects.set(key, object);
    if (!kept) pool.bytes += object[1];
    while (objects.size > MOST_KEPT[kind] || (pool.bytes > MOST_BYTES_KEPT && objects.size > 1))
      this.#free(kind, objects.keys().next().value);
    return object[0];
  }

  /** Frees an object now, if it is there. @param {Source} source */
  release(source) {
    this.#free(source.kind, source.key ?? source);
  }

  /** @param {string} kind @param {Source | string} key */
  #free(kind, key) {
    const pool = this.#pools.get(kind);
    const object = pool?.objects.get(key);
    if (!pool || !object) return;
    pool.objects.delete(key);
    pool.bytes -= object[1];
    this.call(`free_${kind}`, {}, { subject: object[0] });
  }
}
