#pragma once

#include <array>
#include <cstddef>

#include "effect/value.hpp"

namespace sparkfield {

// The part of a size and a colour that is the same for all particles of a type, sampled evenly from
// phase 0 to phase 1, both included. A shader interpolates between neighbours.
struct Curves {
  static constexpr std::size_t samples = 256;
  std::array<float, samples> size;
  std::array<Rgba, samples> color;
};

}  // namespace sparkfield
