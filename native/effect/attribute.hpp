#pragma once

#include <cstddef>
#include <cstdint>

namespace sparkfield {

// Each attribute is a tightly packed array of its own. Only `position` is always there.
enum class Attribute : std::uint8_t {
  position,  // 4 floats: x, y, z and the phase of life, 0 to 1. Negative: not yet born, so hidden.
  velocity,  // 3 floats. With `stretch`.
  size,      // 1 float, multiplying the size curve. Absent: 1.
  color,     // 4 bytes (sRGB, straight alpha), multiplying the colour curve. Absent: white.
  rotation,  // 1 float: radians, anticlockwise.
  seed,      // 1 float in [0, 1), the particle's own. With flicker, tumble, smoke or a random start.
  age,       // 1 float: seconds. With flicker, tumble or a flipbook.
  // `trail->points` times 4 floats a particle: x, y, z and the place along the ribbon, which rises
  // from 0 at the head to 1. Neighbours may coincide. One point before the array and two after it
  // may be read, and are finite.
  trail,
};
inline constexpr std::size_t attribute_count = 8;

}  // namespace sparkfield
