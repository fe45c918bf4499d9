// A file of its own, because with the glue it would pass the size at which webpack warns.
import wasm from '#wasm';

/** Gzipped, in base64. */
export const packedWasm = wasm;
