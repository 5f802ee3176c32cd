// The limits on a collection, in bytes, which are those of the server. docs/site.md lists them.

/** A file is in memory whole, beside the index that grows from it. */
export const LARGEST_UPLOAD = 256 << 20;
export const LARGEST_UNPACKED = 1024 << 20;
/** Of one index, and of those that are open together. */
export const LARGEST_INDEX = 256 << 20;
