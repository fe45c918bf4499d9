// A particle's size and colour: its curves, times what was packed.
#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {

// One that can come to rest has its age beside that, which spares an attribute.
Number age_of(ShaderBuilder& s) {
  return s.attribute(s.packs(Attribute::rest) ? Attribute::rest : Attribute::age);
}

Traits traits_of(ShaderBuilder& s, const Choice& choice, Number phase, int shift) {
  auto [size, tint] = s.follow(s.work.over_life, clamp(phase, 0, 1));
  Color own = color_of(s.attribute3(Attribute::color, shift), s.attribute(Attribute::color, 3, shift));
  // Fading a play has a colour packed for a type that has none of its own.
  if (!s.packs(Attribute::color)) own = {1, 1, 1, select(draw_value(shader::Draw::extras) > 1, own[3], 1)};
  tint = tint * own;
  if (choice.may_be(Sprite::image) && !s.look.picks.empty() && !s.is(Material::Form::strip)) {
    const Truth keeps_colors = s.frame(choice.texture, choice.detail, shader::Sheet::keeps_colors) > 0;
    tint = color_of(select(choice.is(Sprite::image) & keeps_colors, splat(1), rgb_of(tint)), tint[3]);
  }

  // A size is packed only once it differs, which scaling a play can bring about at any time. A ribbon has the
  // next particle's values in one attribute.
  const Number own_size = shift != 0
                              ? s.attribute(Attribute::ribbon_id, 1, shift)
                              : select(draw_flag(shader::Draw::extras), s.attribute(Attribute::size), 1);
  const auto of_surface = [&](std::size_t part) {
    return shift != 0 ? s.attribute(Attribute::ribbon_id, part + 1, shift)
                      : s.attribute(Attribute::surface, part);
  };
  const bool has_surface = s.packs(Attribute::surface);
  return {.radius = 0.5F * size * own_size * camera::scale(),
          .tint = tint,
          .erosion = has_surface ? of_surface(1) : 0,
          .intensity = has_surface ? of_surface(2) : s.number(s.look.intensity.constant[0])};
}

Color tint_of(ShaderBuilder& s, const Corner& corner, const Color& own, Number intensity) {
  Color tint = corner.traits.tint;
  for (std::uint8_t c = 0; c < 4; ++c) tint[c] = max(tint[c] * draw_value(shader::Draw::tint + c), 0);
  if (const Flicker& flicker = s.look.flicker; flicker.amount != 0) {
    const Number seed = s.attribute(Attribute::seed);
    const Number dip = noise({age_of(s) * s.number(flicker.rate) + seed * 64, floor(seed * 65536)});
    tint[3] = tint[3] * (1 - s.number(flicker.amount) * smoothstep(0.2F, 0.8F, dip));
  }
  tint[3] = tint[3] * corner.coverage;
  tint = tint * own;
  // Where the target is sRGB, the square root is close to multiplying the light itself.
  const Number gain = select(draw_flag(shader::Draw::is_linear), intensity, sqrt(intensity));
  const Number3 light = in_target(rgb_of(tint)) * gain;

  // With multisampling, a pixel's centre can lie outside the triangle, where the tint runs on below zero.
  const auto at_least_zero = [](Number n) { return max(interpolated(n), 0); };
  return {at_least_zero(light.x), at_least_zero(light.y), at_least_zero(light.z),
          min(at_least_zero(tint[3]), 1)};
}

}  // namespace sparkfield::shading
