// A program as lists of instructions over numbered registers: the form that the back ends read.
#pragma once

#include "program/passes.hpp"

namespace sparkfield::program {

using Register = std::uint32_t;

struct Instruction {
  Op op;
  Type type;
  Register result;
  std::array<Register, 4> operands;
  std::uint32_t detail;  // For a plane or a table, its place in `Code::planes`.
};

struct Code {
  // Registers below `uniforms` hold one value for all lanes. The loop reads only the first
  // `loop_uniforms` of them, so the loop's text does not depend on how those were worked out.
  Register loop_uniforms = 0;
  Register uniforms = 0;
  Register registers = 0;

  List<Instruction> once;       // What has a constant rate.
  List<Instruction> each_step;  // What the inputs change.
  List<Instruction> loop;       // What differs by lane. The outputs come last.
  List<Slot> planes;            // Those that the loop reads and writes, and its tables.

  // The loop then runs for each candidate of each vector, in order. Two more addresses follow those of
  // `planes`: for each vector where its candidates end, and those of all the vectors, as signed places in a
  // plane.
  bool has_sums() const { return !loop.empty() && loop.back().op == Op::sum; }
  // False if the loop only writes out uniforms.
  bool varies() const { return !loop.empty() && !is_output(loop[0].op); }
};

// Drops what is unused, hoists by rate, and gives out registers.
Code schedule(const Extract& extract);

}  // namespace sparkfield::program
