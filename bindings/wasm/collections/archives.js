// Unpacks archives with collections.wasm, which only those who open one need to download.
//
// A host gives the service's Instance the imports of unpackImports(). Before it sends the service a
// body for which isPacked() holds, it compiles collections.wasm. If that fails it may send the body all
// the same, and the service refuses it with the reason.
import { Instance } from '../runtime/instance.js';

/** @typedef {import('../runtime/instance.js').Pointer} Pointer */

/** `status` is a tg_status. After a failure, the records are those that came before it.
 * @typedef {{records: Uint8Array[], status: number, message: string}} Unpacked */

const TG_ERROR_FORMAT = 3;
const TG_ERROR_STATE = 5;

/** Enough of a file's start to hold any archive's signature. */
const SIGNATURE_SIZE = 512;

/** @param {Instance} service @param {Uint8Array} bytes */
export function isPacked(service, bytes) {
  const start = bytes.subarray(0, SIGNATURE_SIZE);
  return !!service.call('is_packed', start, start.length);
}

/** Each archive gets an instance of its own. So the memory that a decompressor takes is given back,
 * and a fault that one archive causes in libarchive touches nothing else.
 * @param {WebAssembly.Module} module collections.wasm
 * @param {Uint8Array} file @param {number} most bytes in all the members @returns {Unpacked} */
export function unpack(module, file, most) {
  /** @type {Unpacked} */
  const result = { records: [], status: 0, message: '' };
  try {
    /** @type {Instance} */
    const instance = Instance.atOnce(module, {
      take_record: (/** @type {Pointer} */ start, /** @type {number} */ size) =>
        result.records.push(instance.bytesAt(start, size).slice()),
      take_problem: (/** @type {Pointer} */ text) => (result.message = instance.text(text)),
    });
    result.status = instance.call('unpack', file, file.length, most);
  } catch (error) {
    if (!(error instanceof WebAssembly.RuntimeError || error instanceof RangeError)) throw error;
    result.status = TG_ERROR_FORMAT;
    result.message = 'it is damaged, or needs more memory than there is';
  }
  return result;
}

/** What ../service/unpack.c imports.
 * @param {() => Instance} getService
 * @param {() => WebAssembly.Module | null | undefined} getModule collections.wasm, once it is there */
export const unpackImports = (getService, getModule) => ({
  /** @param {Pointer} unpacking @param {Pointer} file @param {number} size @param {number} most */
  unpack(unpacking, file, size, most) {
    const [service, module] = [getService(), getModule()];
    const { records, status, message } = module
      ? unpack(module, service.bytesAt(file, size), most)
      : { records: [], status: TG_ERROR_STATE, message: 'the unpacker could not be downloaded' };
    for (const record of records)
      if (!service.call('visit_packed_record', unpacking, record, record.length)) return 0;
    service.call('set_unpack_problem', unpacking, message);
    return status;
  },
});
