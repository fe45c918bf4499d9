// Prints what the wasm and the script-tag files weigh.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fullScriptName, scriptName } from './bundle.js';

/** The most that the script-tag file may weigh, gzipped. */
export const budget = 160_000;

/** @param {string} file */
export const gzippedSize = (file) => gzipSync(readFileSync(file), { level: 9 }).length;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/**
 * @param {string} wasmFolder
 * @param {string} outdir
 */
export function printSizes(wasmFolder, outdir) {
  console.error(`wasm: ${kilobytes(gzippedSize(join(wasmFolder, 'engine.wasm')))} gzipped`);
  console.error(`${fullScriptName}: ${kilobytes(gzippedSize(join(outdir, fullScriptName)))} gzipped`);
  console.error(
    `${scriptName}: ${kilobytes(gzippedSize(join(outdir, scriptName)))} gzipped, of ${kilobytes(budget)}`,
  );
}
