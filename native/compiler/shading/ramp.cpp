// A colour by how dense the sprite is.
#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {

// Each step adds its rise as far as the density has come through it. Steps go in fours, so that ramps share
// their shaders.
Color ramp_at(ShaderBuilder& s, Number cover) {
  const std::vector<float>& ramp = s.look.ramp;
  const std::size_t last = ramp.size() / 4 - 1;
  const Number place = clamp(cover, 0, 1) * s.number(static_cast<float>(last));
  Color color;
  for (std::size_t c = 0; c < 4; ++c) color[c] = s.number(ramp[c]);
  for (std::size_t k = 0; k < (last + 3) / 4 * 4; ++k) {
    const Number share = clamp(place - static_cast<float>(k), 0, 1);
    for (std::size_t c = 0; c < 4; ++c)
      color[c] = color[c] + s.number(k < last ? ramp[4 * k + 4 + c] - ramp[4 * k + c] : 0) * share;
  }
  return color;
}

}  // namespace sparkfield::shading
