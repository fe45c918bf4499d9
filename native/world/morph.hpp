#pragma once

#include <cstdint>
#include <vector>

namespace sparkfield {

// New homes for the particles of a play.
struct Morph {
  std::vector<float> points{};          // x, y, z, in the play's own space.
  std::vector<std::uint32_t> colors{};  // RGBA bytes for each point. With none, particles keep theirs.
  bool is_instant = false;
};

}  // namespace sparkfield
