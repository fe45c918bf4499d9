// The back end for browsers: a program's loop as one fused SIMD128 function, with the interpreter's bits.
#pragma once

#include "program/code.hpp"

namespace sparkfield::program {

// A whole module. It imports its memory as `env.memory`, and exports `run(uniforms, planes, count)`:
// the addresses of the uniforms, 16 bytes each, and of a pointer for each plane. `count` is at least 1.
List<std::uint8_t> emit_wasm(const Code& code);

}  // namespace sparkfield::program
