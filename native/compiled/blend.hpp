#pragma once

#include <array>
#include <cstdint>
namespace sparkfield {

// As Look::Blend. A mixture covers by its alpha, and adds the rest of its colour.
enum class Blend : std::uint8_t { alpha, add, multiply, screen, mixed, replace };

// These have OpenGL's values.
enum class BlendFactor : std::uint16_t { zero, one, color = 0x300, one_minus_color, one_minus_alpha = 0x303 };

// Of the source's colour, the target's colour, the source's alpha and the target's alpha.
constexpr std::array<BlendFactor, 4> factors_of(Blend blend) {
  using enum BlendFactor;
  if (blend == Blend::multiply) return {zero, color, one, one_minus_alpha};
  const BlendFactor kept = blend == Blend::replace  ? zero
                           : blend == Blend::add    ? one
                           : blend == Blend::screen ? one_minus_color
                                                    : one_minus_alpha;
  return {one, kept, one, kept};
}

// A mixture's alpha says how much it covers. Where a page shows through, its light must make itself seen in
// a second pass.
constexpr bool has_light_pass(Blend blend) { return blend == Blend::mixed; }
inline constexpr Blend light_pass_blend = Blend::add;
}  // namespace sparkfield
