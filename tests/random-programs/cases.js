// Reads what main.cpp prints.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../web/tools/shell.js';

/** As in generator.hpp. */
export const slot = { bits: 3, results: 4, bitsResult: 7, flags: 8, triples: 9, quads: 10, table: 11 };

export const asFloat = (bits) => new Float32Array(Uint32Array.of(bits).buffer)[0];

export function randomPrograms(backEnd, count) {
  // Brings the native programs up to date, and runs none of their tests.
  execFileSync(process.execPath, [join(root, 'web/tools/test.js'), 'native', '--gtest_filter=-*'], {
    stdio: 'pipe',
  });
  const program = join(root, 'build/native/random_programs');
  const lines = execFileSync(program, [backEnd, String(count)], { encoding: 'utf8', maxBuffer: 2 ** 29 });
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The names of the operations in the loops of some programs. */
export const operationsIn = (programs) =>
  new Set(
    programs.flatMap(({ listing }) => listing.split('loop:')[1].match(/(?<=^ {2}(r\d+ = )?)[a-z_]{2,}\d?/gm)),
  );

/** Every operation that can stand in a loop and in a shader, in the order of native/program/op.hpp. */
export const shaderOperations = `load copy sqrt abs floor round negate to_number shift_left shift_right add
  subtract multiply divide min max less at_most equal both either where to_bits add_bits subtract_bits
  multiply_bits and_bits or_bits xor_bits lookup select rarely store flag skip_unless end_of_block`.split(
  /\s+/,
);
