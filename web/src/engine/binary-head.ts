// The wasm, gzipped and in base64, comes in two files. One would pass the size at which webpack warns.
import { head } from '#wasm/head';

export const wasmHead = head;
