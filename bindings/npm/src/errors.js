// The error that the package throws.

/** A failure, with the library's message. An illegal move is no failure: it gets a ruling. */
export class TengenError extends Error {
  /** @param {import('./types.js').ErrorCode} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.name = 'TengenError';
    /** What kind of failure it is. */
    this.code = code;
  }
}
