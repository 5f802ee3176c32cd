// A running module, with what its C library imports, and the passing of texts and bytes. It uses
// only what browsers, their workers and Node all have.

const REAL_TIME_CLOCK = 0;
const NOT_SUPPORTED = 52; // ENOSYS in WASI
const PAGE_SIZE = 64 << 10;
const LARGEST_GROWTH = 16 << 20;

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** An address in a module's memory; 0 for none. @typedef {number} Pointer */

export class Instance {
  /** The module's functions. @type {Record<string, (...values: any[]) => any>} */
  exports = {};
  /** @type {WebAssembly.Memory} */
  #memory = /** @type {any} */ (null);

  /** @param {WebAssembly.Module} module
   * @param {Record<string, Function>} [host] what the module declares with IMPORT() */
  static async of(module, host = {}) {
    const self = new Instance();
    return self.#start(await WebAssembly.instantiate(module, self.#imports(module, host)));
  }

  /** The same without waiting, which browsers allow only in a worker.
   * @param {WebAssembly.Module} module @param {Record<string, Function>} [host] */
  static atOnce(module, host = {}) {
    const self = new Instance();
    return self.#start(new WebAssembly.Instance(module, self.#imports(module, host)));
  }

  /** @param {WebAssembly.Instance} instance */
  #start({ exports }) {
    this.exports = /** @type {any} */ (exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    this.exports._initialize();
    return this;
  }

  /** @param {WebAssembly.Module} module @param {Record<string, Function>} host */
  #imports(module, host) {
    /** @type {WebAssembly.Imports} */
    const imports = {
      host: {
        seconds_east_of_utc: (/** @type {number} */ seconds) =>
          -60 * new Date(1000 * seconds).getTimezoneOffset(),
        find_decoder: () => -1, // a host that reads a user's files adds charsetImports()
        ...host,
      },
      env: { emscripten_notify_memory_growth: () => this.#growAhead() },
      wasi_snapshot_preview1: {
        /** @param {number} clock @param {bigint} _precision @param {Pointer} out */
        clock_time_get: (clock, _precision, out) => {
          const milliseconds = clock === REAL_TIME_CLOCK ? Date.now() : performance.now();
          this.view.setBigUint64(out, BigInt(Math.round(milliseconds * 1e6)), true);
          return 0;
        },
        /** @param {Pointer} count @param {Pointer} size */
        environ_sizes_get: (count, size) => {
          for (const out of [count, size]) this.view.setUint32(out, 0, true);
          return 0;
        },
        environ_get: () => 0,
      },
    };
    // There are no files, and no process to end. A host may leave out what it never has called.
    for (const { module: part, name } of WebAssembly.Module.imports(module)) {
      if (part === 'wasi_snapshot_preview1') imports[part][name] ??= () => NOT_SUPPORTED;
      if (part === 'host')
        imports[part][name] ??= () => {
          throw new Error(`this host has no ${name}()`);
        };
    }
    return imports;
  }

  /** A bare module grows by only what it lacks, and each growth can cost V8 a full collection. Pages
   * that are not yet used take no real memory. */
  #growAhead() {
    const bytes = Math.min(this.#memory.buffer.byteLength / 4, LARGEST_GROWTH);
    try {
      this.#memory.grow(Math.floor(bytes / PAGE_SIZE));
    } catch {
      // It is near its limit, and has what it needs for now.
    }
  }

  /** A view lasts only until the module next allocates, since its memory may then move. */
  get bytes() {
    return new Uint8Array(this.#memory.buffer);
  }

  /** @param {Pointer} start @param {number} size */
  bytesAt(start, size) {
    return new Uint8Array(this.#memory.buffer, start >>> 0, size);
  }

  get view() {
    return new DataView(this.#memory.buffer);
  }

  /** Copies into a new block, with a zero after it. exports.release() frees that.
   * @param {string | Uint8Array} content @returns {Pointer} */
  put(content) {
    const bytes = typeof content === 'string' ? encoder.encode(content) : content;
    const block = this.exports.allocate(bytes.length + 1) >>> 0;
    if (!block) throw new RangeError('out of memory');
    this.bytes.set(bytes, block);
    this.bytes[block + bytes.length] = 0;
    return block;
  }

  /** Calls an export. Each text or array of bytes is passed in a block that lasts for the call.
   * @param {string} name @param {(string | Uint8Array | number | bigint | boolean)[]} values */
  call(name, ...values) {
    /** @type {Pointer[]} */
    const blocks = [];
    try {
      const passed = values.map((value) => {
        if (typeof value !== 'string' && typeof value !== 'object') return value;
        blocks.push(this.put(value));
        return blocks.at(-1);
      });
      return this.exports[name](...passed);
    } finally {
      for (const block of blocks) this.exports.release(block);
    }
  }

  /** The text up to its zero; '' for none. @param {Pointer} start */
  text(start) {
    const { bytes } = this;
    start >>>= 0; // an address past 2 GB comes as a negative number
    return start ? decoder.decode(bytes.subarray(start, bytes.indexOf(0, start))) : '';
  }

  /** The same, and frees its block. @param {Pointer} start */
  takeText(start) {
    const text = this.text(start);
    this.exports.release(start);
    return text;
  }

  /** Gives the library the bytes of its built-in network. @param {Uint8Array} model */
  setBuiltinModel(model) {
    this.exports.set_builtin_model(this.put(model), model.length);
  }
}
