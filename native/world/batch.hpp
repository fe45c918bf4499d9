// What a renderer needs to draw all the particles of one type.
#pragma once

#include <cstdint>

#include "effect/curves.hpp"
#include "effect/look.hpp"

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

struct Batch {
  static constexpr std::uint32_t absent = UINT32_MAX;

  const char* particle;  // The name of the type.
  const Look* look;
  const Curves* curves;
  const Curves* trail_curves;  // Along the ribbon; null without one.
  std::uint32_t id;            // Never reused for other curves, so textures can be cached by it.
  std::uint32_t count;
  std::array<std::uint32_t, attribute_count> offsets;  // Bytes into Instances::data, or `absent`.

  std::uint32_t offset(Attribute attribute) const { return offsets[static_cast<std::size_t>(attribute)]; }
};

// One frame, in drawing order. It is valid until the world is next changed or packed.
struct Instances {
  std::span<const std::byte> data;
  std::span<const Batch> batches;
};

}  // namespace sparkfield
