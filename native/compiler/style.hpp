// A styled program draws what a plain one cannot: see shaders/style.glsl. Only a type that needs one, for its
// look or for the host's scene, pays for it.
#pragma once

#include "effect/look.hpp"

namespace sparkfield {

bool is_styled(const Look& look);

// The struct of shaders/style.glsl.
struct StyleBlock {
  std::array<float, 4 * Look::most_ramp_colors> ramp;
  float across, along, softness, near_camera;
  float feather, rim, tile, period;
  std::uint32_t ramp_colors, blend;
  std::array<std::uint32_t, 2> padding;
};

// These are of the look's trail or ribbon, or else of its sprite or mesh.
StyleBlock style_block(const Look& look, bool is_strip);
// What a look does not use is constant in its shader, and so compiled out.
std::uint32_t style_flags(const Look& look, bool is_strip);

}  // namespace sparkfield
