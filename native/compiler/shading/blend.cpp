// How a shaded pixel is written, so that the blend's factors do what the look says.
#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {
namespace {

// Far past white, and far within a half float.
constexpr float brightest = 250;

Number given(shader::Bank bank, std::size_t index) {
  return program::load(shader::slot_in(bank, index), program::rate::per_pixel);
}

Number3 color_in(shader::Bank bank) { return {given(bank, 0), given(bank, 1), given(bank, 2)}; }

}  // namespace

Number matter_of(ShaderBuilder& s) {
  const Blend blend = s.material.blend;
  if (blend == Blend::mixed) return s.attribute(Attribute::surface, 0);
  return blend == Blend::alpha || blend == Blend::multiply ? 1 : 0;
}

Color blended(ShaderBuilder& s) {
  using shader::Bank;
  using shader::Draw;
  const Blend blend = s.material.blend;
  const Number3 color = color_in(Bank::surface);
  const Number opacity = given(Bank::surface, shader::Surface::opacity);
  const Number haze = given(Bank::fog, 3);
  if (s.material.role == Material::Role::relief)
    return {color.x, color.y, opacity, given(Bank::surface, shader::Surface::matter)};
  if (blend == Blend::replace) return color_of(color, opacity);
  if (s.material.role == Material::Role::shift) {
    const Number3 shift = color * (opacity * (1 / limits::distortion));
    return {max(shift.x, 0), max(shift.y, 0), max(-shift.x, 0), max(-shift.y, 0)};
  }
  if (blend == Blend::multiply) {
    const Number3 filter = mix(splat(1), min(color, 1), opacity * (1 - haze));
    // What shows through a transparent canvas can only be dimmed, not tinted.
    return color_of(filter, 1 - dot(filter, {0.2126F, 0.7152F, 0.0722F}));
  }

  const Number matter = blend == Blend::mixed ? given(Bank::surface, shader::Surface::matter) : matter_of(s);
  const Number clipped = blend == Blend::screen ? 1 : select(draw_flag(Draw::is_linear), Number(), matter);
  // Fog takes light away, and lends matter its colour.
  const Number3 light =
      min(mix(mix(color, min(color, 1), clipped), color_in(Bank::fog) * matter, haze) * opacity, brightest);
  // Light with no alpha would vanish on a white page.
  const Number shown = min(peak(light), 1) * draw_value(Draw::light_alpha);
  const Truth is_light_pass = blend == Blend::mixed ? draw_flag(Draw::is_light_pass) : Truth(false);
  return color_of(select(is_light_pass, {}, light * draw_value(Draw::gain)),
                  matter.is_zero() ? shown : select(is_light_pass, shown * (1 - matter), opacity * matter));
}

}  // namespace sparkfield::shading
