// The memory that a world's particles are packed or read into.
#pragma once

#include "base/memory.hpp"
#include "runtime/budget.hpp"

namespace sparkfield {

class OutputBuffer {
 public:
  // After each array, for the kernels' last vectors.
  static constexpr std::size_t spare_particles = 4;

  float* data() { return floats_.data(); }

  // These give false when memory has run out. The first loses the contents.
  bool reserve(std::uint64_t floats, const Budget& budget) {
    const std::uint64_t when_full = floats * budget.capacity() / std::max(1U, budget.live());
    // The margin is for the mix of types, which shifts even in a full world.
    return floats <= most_floats &&
           reserve_blank(floats_, floats, std::min<std::uint64_t>(UINT32_MAX, when_full + floats / 16));
  }
  bool extend(std::uint64_t floats) {
    if (floats <= floats_.size()) return true;
    const std::uint64_t ample = floats + floats / 2;
    if (ample > most_floats || !has_memory_for(ample * sizeof(float))) return false;
    floats_.resize(ample);
    return true;
  }

 private:
  static constexpr std::uint64_t most_floats = UINT32_MAX / 8;

  List<float> floats_;
};

}  // namespace sparkfield
