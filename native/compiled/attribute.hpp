#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace sparkfield {

// Each attribute is a tightly packed array of its own. Only `position` is always there.
enum class Attribute : std::uint8_t {
  position,  // 4 floats: x, y, z and the phase of life, 0 to 1. Negative: not yet born, so hidden.
  velocity,  // 3 floats. With `stretch`, or facing its velocity.
  size,      // 1 float, multiplying the size curve. Absent: 1.
  color,     // 4 bytes (sRGB, straight alpha), multiplying the colour curve. Absent: white.
  rotation,  // 1 float: radians, anticlockwise.
  seed,      // 1 float in [0, 1), the particle's own. Where the look differs by chance.
  age,       // 1 float: seconds. With flicker, tumble or a flipbook.
  // `trail->points` times 4 floats a particle: x, y, z and the place along the ribbon, which rises
  // from 0 at the head to 1. Neighbours may coincide. One point before the array and two after it
  // may be read, and are finite.
  // With a `ribbon`, a particle has one such point, and the last of each ribbon has the place 1.
  trail,
  pivot,        // 3 floats.
  scale,        // 3 floats: `width`, `height` and `depth`. The height holds an `aspect` that is not constant.
  turn,         // 3 floats: radians about x, then y, then z.
  light,        // 4 floats: the unit vector toward the light, and `ambient`.
  scroll,       // 3 floats: how far it has scrolled.
  surface,      // 4 floats: `blend` as a number, the amount of erosion, `intensity` and `stretch`.
  floor,        // 4 floats: a plane, which gives 0 on the floor of `soft` and 1 at its distance above it.
  orientation,  // 4 floats: the quaternion of its facing, the play's own turn included.
  arc_length,   // 4 floats for each point of `trail`: the length of ribbon before it and the phase of life,
                // then those of the next.
  ribbon_id,    // 32 bits that the particles of one ribbon share, then its size, erosion and intensity.
  rest,         // 3 floats: the age, how much of that a tumbling particle has lain still, and 0.
  play,         // 32 bits: its play's slot. These two are only for a host's scene: see draw/play_order.hpp.
  order,        // 32 bits: which particle is drawn in this place.
  values,  // This and the next few, 4 floats each: whatever else the look's shaders need of each particle.
};
inline constexpr std::size_t value_attributes = 10;
inline constexpr std::size_t attribute_count = static_cast<std::size_t>(Attribute::values) + value_attributes;

// In 32-bit words, for a particle or for a point of its trail.
inline constexpr std::array<std::uint8_t, attribute_count> attribute_widths{
    4, 3, 1, 1, 1, 1, 1, 4, 3, 3, 3, 4, 3, 4, 4, 4, 4, 4, 3, 1, 1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4};

constexpr bool is_of_points(Attribute a) { return a == Attribute::trail || a == Attribute::arc_length; }

// Stands for the offset of an attribute that a batch does without.
inline constexpr std::uint32_t no_offset = UINT32_MAX;

// Floats a particle, by attribute; 0 for those that a batch does without.
using Widths = std::array<std::size_t, attribute_count>;

}  // namespace sparkfield
