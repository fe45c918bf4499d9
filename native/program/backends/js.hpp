// A program as JavaScript, which works in doubles. See shader.hpp.
#pragma once

#include "program/backends/shader.hpp"

namespace sparkfield::program {

// Both may call `s.bitsOf(number)` and `s.numberOf(bits)`, for the same 32 bits as the other type.
struct JsStatements {
  std::string before;  // What is the same for all lanes.
  std::string each;    // For one lane, in a block within that. It reads all its planes before it writes any.
};

// The code has no inputs and no uniforms, but loads with the rate of a step. It writes only stores.
JsStatements emit_js(const Code& code, FunctionRef<Expression(Slot)> slot,
                     FunctionRef<Expression(Slot table, const std::string& index)> entry);

}  // namespace sparkfield::program
