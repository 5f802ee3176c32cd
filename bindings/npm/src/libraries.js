// The two running modules. One rules and reads, and needs no wait. The other searches; it has the
// built-in network and the fastest kernels, which are loaded when it is first wanted.
import plainBuild from 'binary:module';

import { bestBuildOf } from '../../wasm/runtime/features.js';
import { Library, decodeBase64 } from './library.js';

/** @type {WebAssembly.Module | undefined} */
let plain;
/** @type {Library | undefined} */
let ruling;
/** @type {Promise<Library> | undefined} */
let searching;

const plainModule = () => (plain ??= new WebAssembly.Module(decodeBase64(plainBuild)));

export const referee = () => (ruling ??= new Library(plainModule()));

async function bestModule() {
  if (bestBuildOf('module') === 'module') return plainModule();
  return WebAssembly.compile(decodeBase64((await import('binary:module-relaxed')).default));
}

async function loadSearcher() {
  const [module, model] = await Promise.all([bestModule(), import('binary:network')]);
  const library = new Library(module);
  library.setBuiltinModel(decodeBase64(model.default));
  return library;
}

/** A load that has failed is tried again by the next call. */
export const searcher = () =>
  (searching ??= loadSearcher().catch((error) => {
    searching = undefined;
    throw error;
  }));
