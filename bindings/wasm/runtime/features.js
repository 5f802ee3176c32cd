// Which build of a module this JavaScript engine can run.

/** A module with one function, whose only instruction of note is f32x4.relaxed_madd. */
const RELAXED_SIMD_PROBE = Uint8Array.of(
  ...[0, 97, 115, 109, 1, 0, 0, 0], // the header
  ...[1, 6, 1, 96, 1, 123, 1, 123], // a type, from a vector to a vector
  ...[3, 2, 1, 0], // a function of that type
  ...[10, 13, 1, 11, 0, 32, 0, 32, 0, 32, 0, 253, 133, 2, 11], // its code
);

/** The name of the fastest build of a module that runs here. @param {string} name */
export const bestBuildOf = (name) =>
  WebAssembly.validate(RELAXED_SIMD_PROBE) ? `${name}-relaxed` : name;
