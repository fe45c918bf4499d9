// Noise that eats a shape away, its thin parts first.
#include "compiler/shading/systems.hpp"

#include <cmath>

namespace sparkfield::shading {

Number uneaten(ShaderBuilder& s, const Corner& corner, Number cover) {
  using enum Mesh::Type;
  const Erosion& erosion = *s.look.erosion;
  // Around a mesh, the noise must meet itself.
  const bool wraps = s.is(Material::Form::mesh) && s.mesh().is_one_of({ball, ring, cylinder, cone});
  const float across = wraps ? std::ceil(erosion.across) : erosion.across;
  const Number period = s.number(wraps && across > 0 ? across : 4096);
  // The particles of a ribbon must agree.
  const Number seed = s.is(Material::Form::strip) && s.look.ribbon ? 0 : s.attribute(Attribute::seed);
  const Number churn = s.packs(Attribute::scroll) ? interpolated(s.attribute(Attribute::scroll, 2)) : 0;

  const Number2 place = scrolled(s, corner) * Number2{s.number(across), s.number(erosion.along)} +
                        Number2{seed, fract(seed * 64)} * 200;
  const auto layer = [&](float scale, Number shift, Number2 drift) {
    return noise(place * scale + Number2{shift, shift} + drift * churn, period * scale);
  };
  const Number lumps = layer(1, 0, {0.3F, 0.5F});
  const Number curls = layer(2, lumps, {-1.1F, -0.8F});
  const Number rough = 0.55F * lumps + 0.3F * curls + 0.15F * layer(4, lumps, {-0.9F, 1.7F});
  const Number field = clamp(rough * 1.7F - 0.35F, 0, 1) * sqrt(cover);

  const Number2 slope = slope_of(field);
  const Number softness = max(max(s.number(erosion.softness), 1e-3F), abs(slope.x) + abs(slope.y));
  return clamp((field - corner.traits.erosion * (1 + softness)) / softness + 1, 0, 1);
}

}  // namespace sparkfield::shading
