// Follows a wasm module byte by byte, and sums up what came before as contexts for predictor.ts.
// It takes everything for code and knows only the common opcodes. A wrong guess costs compression,
// never correctness, and the reading soon falls back into step.

export const contextCount = 6;
/** Opcodes behind the SIMD prefix are numbered from 256. */
const opcodeCount = 384;
export const placeCount = 2 * opcodeCount;

export const hash = (a: number, b: number) => (Math.imul(a ^ (a >>> 15), 0x2c1b3c6d) + b) | 0;

const simdPrefix = 0xfd;

/** How many LEB128 numbers follow an opcode or, if negative, how many raw bytes. */
function operands(opcode: number): number {
  const within = (first: number, last: number) => opcode >= first && opcode <= last;
  if (within(0x28, 0x3e) || within(0x100, 0x10b)) return 2; // Loads and stores.
  if (within(0x10c, 0x10d)) return -16; // v128.const and shuffles.
  if (opcode === 0x43) return -4; // f32.const.
  const isControl = within(2, 4) || within(0x0c, 0x0d) || opcode === 0x10;
  const isValue = within(0x20, 0x24) || within(0x41, 0x42);
  return +(isControl || isValue || within(0x115, 0x122) || opcode === simdPrefix);
}

/**
 * Gives a function to call with each byte. It fills `contexts` for the next one, and gives its place:
 * a number for the latest opcode, and for whether its operands go on.
 */
export function followInstructions(contexts: Int32Array): (byte: number) => number {
  let opcode = 0;
  let left = 0; // Operands still to come, as `operands` counts them.
  let current = 0; // A hash of this instruction so far.
  let previous = 0; // A hash of the one before.
  let opcodes = 0; // The last four.
  let bytes = 0; // The last four.

  return (byte) => {
    bytes = (bytes << 8) | byte;
    current = hash(current, byte + 1);
    if (!left) left = operands((opcode = byte));
    else if (left < 0) left++;
    else if (byte < 128)
      left =
        opcode === simdPrefix && (bytes & 0xff00) === 0xfd00 ? operands((opcode = 256 + byte)) : left - 1;
    if (!left) {
      opcodes = (opcodes << 8) | ((opcode > 255 ? opcode * 7 + 3 : opcode) & 0xff);
      previous = current;
      current = 0;
    }
    contexts[0] = current;
    contexts[1] = hash(current, previous);
    contexts[2] = hash(current, opcodes & 0xffff);
    contexts[3] = hash(current, opcodes);
    contexts[4] = hash(bytes & 0xff, left);
    contexts[5] = bytes & 0xffffff;
    return left ? opcode + opcodeCount : opcode;
  };
}
