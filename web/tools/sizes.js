// Prints what the script-tag file weighs, and what it is made of.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { scriptName } from './bundle.js';

/** The most that the script-tag file may weigh, gzipped. */
export const budget = 90_000;

/** @param {string} file */
export const gzippedSize = (file) => gzipSync(readFileSync(file), { level: 9 }).length;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/**
 * @param {string} wasmFolder
 * @param {string} outdir
 * @param {import('esbuild').Metafile} metafile
 */
export function printSizes(wasmFolder, outdir, metafile) {
  console.error(`wasm: ${kilobytes(gzippedSize(join(wasmFolder, 'engine.wasm')))} gzipped`);
  const packed = readFileSync(join(outdir, scriptName), 'utf8').match(/"([^"]*)"\);\s*$/)?.[1] ?? '';
  console.error(`wasm, as packed for the script tag: ${kilobytes(Buffer.byteLength(packed, 'base64'))}`);
  /** @type {Map<string, number>} */
  const parts = new Map();
  for (const [path, { bytesInOutput }] of Object.values(metafile.outputs).flatMap((file) =>
    Object.entries(file.inputs),
  )) {
    const part =
      path.replace('engine:#engine', 'glue').match(/^(?:web\/src\/|node_modules\/)?([^/.]+)/)?.[1] ?? path;
    if (!part.includes('#wasm')) parts.set(part, (parts.get(part) ?? 0) + bytesInOutput);
  }
  const largest = [...parts].filter(([, bytes]) => bytes >= 500).sort((a, b) => b[1] - a[1]);
  console.error(
    `JavaScript, minified: ${largest.map(([part, bytes]) => `${part} ${kilobytes(bytes)}`).join(', ')}`,
  );
  console.error(
    `${scriptName}: ${kilobytes(gzippedSize(join(outdir, scriptName)))} gzipped, of ${kilobytes(budget)}`,
  );
}
