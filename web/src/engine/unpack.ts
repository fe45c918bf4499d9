// Decodes what web/tools/pack.js made, which is how the script-tag file carries the wasm. It is far
// smaller than gzip and slower to read. The coder is rANS, a bit at a time, on predictor.ts's chances.
import { certainty, createPredictor } from './predictor.js';

/** The coder's state is topped up, a byte at a time, whenever it falls below this. */
export const lowState = 1 << 20;

const sliceMilliseconds = 12;

/** Lets the page draw and answer input. A timer would not do: hidden pages run one a second. */
const breathe = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

export async function unpack(base64: string, length: number): Promise<ArrayBuffer> {
  const packed = atob(base64);
  let read = 0;
  let state = 0;
  const nextByte = createPredictor((chance) => {
    while (state < lowState && read < packed.length) state = (state << 8) | packed.charCodeAt(read++);
    const place = state & (certainty - 1);
    const rest = (state / certainty) | 0;
    state = place < chance ? chance * rest + place : (certainty - chance) * rest + place - chance;
    return +(place < chance);
  });

  const bytes = new Uint8Array(length);
  for (let i = 0; i < length; await breathe()) {
    const end = performance.now() + sliceMilliseconds;
    while (i < length && (i % 256 || performance.now() < end)) bytes[i++] = nextByte();
  }
  return bytes.buffer;
}
