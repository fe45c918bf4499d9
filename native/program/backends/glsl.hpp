// A program as a GLSL function with a parameter for each slot. See shader.hpp.
#pragma once

#include <string>
#include <string_view>

#include "program/code.hpp"

namespace sparkfield::program {

// A GLSL ES 3.00 function that runs the loop for one lane. Its parameters are the slots below
// `parameters`, in order: `in` for those before `first_output`, and `out` for the rest.
//
// It reads uniform r as the bits in `NAME_uniforms[r / 4][r % 4]`, an array of uvec4 for the caller to
// declare, and table s as `NAME_table_s(uint index)`, a function that gives bits.
struct GlslSignature {
  std::string_view name;
  std::span<const Type> parameters;
  Slot first_output;
};

// The code writes only stores and flags.
std::string emit_glsl(const Code& code, const GlslSignature& signature);

}  // namespace sparkfield::program
