#pragma once

#include "effect/shade.hpp"

namespace sparkfield {

// A colour by how dense the sprite is.
struct Ramp {
  static constexpr std::size_t most_colors = 16;

  std::vector<float> colors{};  // RGBA.

  void describe(Fields& f) {
    f.table("ramp", colors, 4, rule::color,
            "Up to 16 colours that multiply the sprite, from where it is thinnest to where it is densest.");
  }

  // Each step adds its rise as far as the density has come through it. Steps go in fours, so that ramps share
  // their shaders.
  void apply(Pixel& p) const {
    if (colors.empty()) return;
    const std::size_t last = colors.size() / 4 - 1;
    const Number place = clamp(p.cover, 0, 1) * p(static_cast<float>(last));
    Color sum;
    for (std::size_t c = 0; c < 4; ++c) sum[c] = p(colors[c]);
    for (std::size_t k = 0; k < (last + 3) / 4 * 4; ++k) {
      const Number share = clamp(place - static_cast<float>(k), 0, 1);
      for (std::size_t c = 0; c < 4; ++c)
        sum[c] = sum[c] + p(k < last ? colors[4 * k + 4 + c] - colors[4 * k + c] : 0) * share;
    }
    const Number3 light = p.in_target({sum[0], sum[1], sum[2]});
    for (std::size_t c = 0; c < 3; ++c) p.color[c] = p.color[c] * light[c];
    p.cover = p.cover * sum[3];
    p.heat = 0;
  }
};

}  // namespace sparkfield
