// The rest of binary-head.ts.
import { tail } from '#wasm/tail';

export const wasmTail = tail;
