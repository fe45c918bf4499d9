// Builds and runs print_format.cpp, which visits the C++ descriptions.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { compile, configure } from '../cmake.js';
import { ensureCompiler } from '../native.js';
import { root } from '../shell.js';

/**
 * @typedef {object} Part A field, or an item of a list. Its kind, `is`, says which of the later properties it has.
 * @property {'value' | 'vector' | 'valueOrVector' | 'number' | 'whole' | 'flag' | 'text' | 'name' | 'particleName'
 *   | 'choice' | 'table' | 'object' | 'list' | 'map'} is
 * @property {string | null} name None for an item.
 * @property {string | null} about None for a field that files do not have, and empty if `describe` forgot it.
 * @property {string | null} writtenAs
 * @property {boolean} required
 * @property {boolean} optional It has no default.
 * @property {boolean} mark
 * @property {unknown} [held] What the member's initialiser gives.
 * @property {import('./values.js').Rule} rule
 * @property {number} min
 * @property {number} max
 * @property {number} width
 * @property {string[]} options
 * @property {Part[]} parts
 * @property {{ name: string, about: string }} [title]
 * @property {{ name: string, about: string, index: number, byType: boolean, held: string }} [alternative]
 */
/** @typedef {Record<'MAGNITUDE' | 'BIRTHS' | 'MAX_KEYS' | 'MAX_NUMBERS' | 'MAX_IMAGE_SIDE' | 'MAX_MESHES' | 'MAX_NAME' | 'MAX_FORMULA' | 'MAX_SCALE', number>} Limits And more. */
/** @typedef {{ limits: Limits, eases: string[], visits: Part[] }} Printed */

/** @returns {Printed} */
export function readDescriptions() {
  const folder = join(root, 'build/describe');
  configure(folder, { CMAKE_CXX_COMPILER: ensureCompiler(), SPARKFIELD_DESCRIBE: true });
  compile(folder);
  return JSON.parse(execFileSync(join(folder, 'print_format'), { encoding: 'utf8', maxBuffer: 1e8 }));
}
