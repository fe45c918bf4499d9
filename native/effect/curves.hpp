// The part of a size and a colour that is the same for all particles of a type, as a function of the
// phase of life. A renderer works it out, so that it costs the CPU nothing.
#pragma once

#include <array>
#include <cstddef>

#include "effect/value.hpp"
#include "program/code.hpp"

namespace sparkfield {

// As a program. Its slots are the phase, which it reads, then the size, red, green, blue and alpha.
struct ShaderCurves {
  // A uniform block holds at least 4,096 numbers, and a ribbon's has two sets of them.
  static constexpr std::size_t most_uniforms = 2000;
  program::Code code;
  List<std::uint32_t> uniforms;
};

// Sampled evenly from phase 0 to phase 1, both included, for renderers that run no programs.
struct Curves {
  static constexpr std::size_t samples = 256;
  std::array<float, samples> size;
  std::array<Rgba, samples> color;
};

}  // namespace sparkfield
