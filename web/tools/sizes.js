// Prints what the wasm and the script-tag files weigh.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fullScriptName, scriptName } from './bundle.js';

/** @param {string} file */
const gzippedSize = (file) => gzipSync(readFileSync(file), { level: 9 }).length;

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

/**
 * @param {string} wasmFolder
 * @param {string} outdir
 */
export function printSizes(wasmFolder, outdir) {
  console.error(`wasm: ${kilobytes(gzippedSize(join(wasmFolder, 'engine.wasm')))} gzipped`);
  for (const name of [scriptName, fullScriptName])
    console.error(`${name}: ${kilobytes(gzippedSize(join(outdir, name)))} gzipped`);
}
