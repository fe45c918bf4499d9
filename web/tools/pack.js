// Packs the wasm for the script-tag file. web/src/engine/unpack.ts reverses it.
import { build } from 'esbuild';
import { root } from './shell.js';

/** @returns {Promise<typeof import('../src/engine/predictor.js') & typeof import('../src/engine/unpack.js')>} */
export async function loadUnpacker() {
  const contents =
    "export * from './web/src/engine/predictor.ts'; export * from './web/src/engine/unpack.ts';";
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`);
}

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<string>} Base64.
 */
export async function pack(bytes) {
  const { certainty, createPredictor, lowState } = await loadUnpacker();
  /** @param {number} i */
  const bitAt = (i) => ((bytes[i >> 3] ?? 0) >> (7 - (i & 7))) & 1;

  const chances = new Uint16Array(bytes.length * 8);
  let count = 0;
  const nextByte = createPredictor((chance) => {
    chances[count] = chance;
    return bitAt(count++);
  });
  while (count < chances.length) nextByte();

  // rANS is a stack, so the bits go in last to first.
  const packed = [];
  let state = lowState;
  while (count--) {
    const chance = chances[count] ?? 0;
    const [start, width] = bitAt(count) ? [0, chance] : [chance, certainty - chance];
    for (; state >= (lowState / certainty) * 256 * width; state >>= 8) packed.push(state & 0xff);
    state = Math.floor(state / width) * certainty + (state % width) + start;
  }
  for (; state; state >>= 8) packed.push(state & 0xff);
  return Buffer.from(packed.reverse()).toString('base64');
}
