// The operations of a program, over 32-bit lanes. Each back end has a table from these to its code.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sparkfield::program {

// On the CPU the first three are 32 bits, and a truth is all ones or all zeros. The last two are what a
// shader's texture read takes and gives: two numbers, and four.
enum class Type : std::uint8_t { number, bits, truth, pair, texel };

enum class Op : std::uint8_t {
  // No operands. The detail is a value, or the slot to read.
  constant,  // Part of the program's structure.
  uniform,   // A value that programs of one structure may differ in.
  input,     // One value for a whole run.
  load,      // One value for each lane.
  other,     // In a sum: the value of the lane that it has come to, for all lanes.
  // One operand.
  copy,
  sqrt,
  floor,
  round,      // Halves go to the even side.
  negate,     // Of a truth.
  to_number,  // Reads the bits as a signed integer.
  shift_left,
  shift_right,  // The detail is the distance.
  // One operand, in shaders only.
  sin,
  cos,
  exp2,
  log2,
  slope_x,  // The change from one pixel to the next.
  slope_y,
  channel,       // Of a texel. The detail says which.
  texel,         // Of the texture that the detail names, at a pair.
  screen_texel,  // Likewise of a target, at a place in the viewport: from 0 to 1, y up.
  // Two operands, in shaders only.
  pair,
  texel_at_level,
  // Two operands.
  add,
  subtract,
  multiply,
  divide,
  min,  // These two keep their first operand when either is NaN.
  max,
  less,
  at_most,
  equal,
  both,
  either,
  where,    // The second operand where the first holds, and otherwise 0.
  abs,      // The second operand masks the sign. V8 would make its own anew at each use.
  to_bits,  // The nearest integer to a number within 2^22. The second operand is `rounder`.
  add_bits,
  subtract_bits,
  multiply_bits,
  and_bits,
  or_bits,
  xor_bits,
  lookup,  // Entry min(first, second) of the table that the detail names.
  // Three operands: a truth, then the values where it holds and where it does not.
  select,
  rarely,  // A select that skips the work for its first value while no lane wants it.
  // Three operands, in shaders only: a pair, and its slopes.
  texel_with_slopes,
  // These are never nodes of a graph. The detail is the plane.
  store,
  sum,  // Stores the total over each vector's candidates. A program that has one has no other sort of output.
  flag,          // One bit a lane, four to a byte.
  record3,       // Three values a lane, side by side. It may write one float further.
  record4,       // Likewise four.
  skip_unless,   // Goes on at the instruction that the detail gives, unless its truth holds in some lane.
  end_of_block,  // Where a skip lands.
};

[[gnu::always_inline]] constexpr std::size_t operand_count(Op op) {
  if (op < Op::copy || op == Op::end_of_block) return 0;
  if (op < Op::pair) return 1;
  if (op < Op::select) return 2;
  if (op == Op::record4) return 4;
  return op < Op::store || op == Op::record3 ? 3 : 1;
}

constexpr bool is_for_shaders(Op op) {
  return (op >= Op::sin && op < Op::add) || op == Op::texel_with_slopes;
}
constexpr bool has_result(Op op) { return op < Op::store; }
constexpr bool is_output(Op op) { return op >= Op::store && op <= Op::record4; }

}  // namespace sparkfield::program
