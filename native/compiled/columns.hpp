// What `World::read` gives for each particle: a column of floats for each of these.
#pragma once

#include <array>
#include <cstdint>

namespace sparkfield::column {

// web/src/world/read.ts has the same order, and web/src/world/output.ts the meanings.
enum : std::uint8_t {
  position,
  velocity,
  age,
  size,
  color,  // Bytes.
  rotation,
  // The rest of its look, which is worked out only if it is asked for.
  scale,
  quaternion,
  pivot,
  scroll,
  progress,
  sprite,
  frame,
  blend,
  erosion,
  intensity,
  stretch,
  mesh,
  count,
};
inline constexpr std::uint8_t first_of_look = scale;
inline constexpr std::array<std::uint8_t, count> widths{3, 3, 1, 1, 1, 1, 3, 4, 3, 3, 1, 1, 1, 1, 1, 1, 1, 1};

}  // namespace sparkfield::column
