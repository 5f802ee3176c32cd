// Making an index and asking about it, with collections.wasm. It knows nothing of storage or workers.
import { charsetImports } from '../runtime/charsets.js';
import { Instance } from '../runtime/instance.js';

/** @typedef {import('../runtime/instance.js').Pointer} Pointer */

/** Bytes that come a part at a time, so that they are in memory only once.
 * @typedef {{size: number, parts: AsyncIterable<ArrayBuffer>}} Content */

/** `status` is a tg_status. `problem` is why it failed, or else the first thing left out, or ''.
 * @typedef {{status: number, problem: string, index: Uint8Array, games: number, unreadable: number}} MadeIndex */

/** @param {Instance} instance @param {Content} content @returns {Promise<Pointer>} */
async function putInParts(instance, { size, parts }) {
  const block = instance.exports.allocate(size + 1) >>> 0;
  if (!block) throw new RangeError('out of memory');
  let filled = 0;
  for await (const part of parts) {
    const bytes = new Uint8Array(part).subarray(0, size - filled);
    instance.bytes.set(bytes, block + filled);
    filled += bytes.length;
  }
  instance.bytes.fill(0, block + filled, block + size + 1);
  return block;
}

/** The index lies in the memory of an instance of its own.
 * @param {WebAssembly.Module} module @param {Content} file
 * @param {{unpacked: number, index: number}} most in bytes
 * @param {(games: number) => void} onProgress @returns {Promise<MadeIndex>} */
export async function makeIndex(module, file, most, onProgress) {
  /** @type {MadeIndex} */
  const made = { status: 0, problem: '', index: new Uint8Array(), games: 0, unreadable: 0 };
  /** @type {Instance} */
  const instance = await Instance.of(module, {
    ...charsetImports(() => instance),
    note_progress: onProgress,
    take_problem: (/** @type {Pointer} */ text) => (made.problem = instance.text(text)),
    /** @param {Pointer} start @param {number} size @param {number} games @param {number} unreadable */
    take_index: (start, size, games, unreadable) =>
      Object.assign(made, { index: instance.bytesAt(start, size), games, unreadable }),
  });
  const block = await putInParts(instance, file);
  made.status = instance.exports.make_index(block, file.size, most.unpacked, most.index);
  return made;
}

/** The library's reason for not opening an index. */
export class BadIndex extends Error {}

/** Indexes in one instance, by their ids. */
export class OpenIndexes {
  /** @type {Instance} */
  #instance = /** @type {any} */ (null);
  /** The least recently asked comes first. @type {Map<string, {block: Pointer, size: number, index: Pointer}>} */
  #open = new Map();
  #mostBytes = 0;
  #problem = '';
  /** @type {ServiceAnswer} */
  #answer = /** @type {any} */ (null);

  /** @param {WebAssembly.Module} module @param {number} mostBytes of those that are open together */
  static async start(module, mostBytes) {
    const self = new OpenIndexes();
    const text = (/** @type {Pointer} */ start) => self.#instance.text(start);
    self.#mostBytes = mostBytes;
    self.#instance = await Instance.of(module, {
      ...charsetImports(() => self.#instance),
      take_problem: (/** @type {Pointer} */ message) => (self.#problem = text(message)),
      /** @param {number} status @param {Pointer} type @param {Pointer} body @param {Pointer} name */
      answer: (status, type, body, name) =>
        (self.#answer = { status, type: text(type), text: text(body), fileName: text(name) }),
    });
    return self;
  }

  /** @param {string} id */
  has(id) {
    return this.#open.has(id);
  }

  /** @param {string} id @param {Content} content */
  async open(id, content) {
    const { size } = content;
    this.#makeRoom(size);
    const block = await putInParts(this.#instance, content);
    const index = this.#instance.exports.open_index(block, size);
    if (index) return void this.#open.set(id, { block, size, index });
    this.#instance.exports.release(block);
    throw new BadIndex(this.#problem);
  }

  /** @param {number} needed */
  #makeRoom(needed) {
    for (const { size } of this.#open.values()) needed += size;
    for (const [id, { block, size, index }] of this.#open) {
      if (needed <= this.#mostBytes) return;
      this.#instance.exports.close_index(index);
      this.#instance.exports.release(block);
      this.#open.delete(id);
      needed -= size;
    }
  }

  /** @param {CollectionQuestion} question about an index that is open */
  ask({ id, method, name, query, body }) {
    const open = this.#open.get(id);
    if (!open) throw new Error(`the index ${id} is not open`);
    this.#open.delete(id);
    this.#open.set(id, open);
    if (method === 'GET')
      for (const field of new URLSearchParams(query)) this.#instance.call('add_query', ...field);
    this.#instance.call('ask', open.index, method, name, body, body.length);
    return this.#answer;
  }
}
