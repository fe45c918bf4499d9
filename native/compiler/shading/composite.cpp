// Shades the body that particles melt into, over a copy of the picture. melting.cpp writes what it reads.
#include <numbers>

#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {
namespace {

using Source = MaterialTexture::Source;

constexpr float threshold = 0.42F;  // The weight at the radius of a lone particle.

constexpr float diagonal = std::numbers::sqrt2_v<float> / 2;
constexpr std::array<std::array<float, 2>, 8> compass{{{1, 0},
                                                       {diagonal, diagonal},
                                                       {0, 1},
                                                       {-diagonal, diagonal},
                                                       {-1, 0},
                                                       {-diagonal, -diagonal},
                                                       {0, -1},
                                                       {diagonal, -diagonal}}};

// The targets of the earlier steps, around one pixel.
struct Around {
  ShaderBuilder& s;
  Number2 place;
  Number2 one_size{};  // A particle's, in shares of the viewport.

  Color at(Source source, Number2 sizes = {}) const {
    return read_screen(s.texture({source}), place + sizes * one_size);
  }
  Number weight(Number2 sizes) const { return at(Source::body, sizes)[3]; }
};

// How much nearer the surface is at `to` than at `from`, whose reliefs hold depths as directions.
Number rise(const Color& from, const Color& to) {
  return atan2(from[2] * to[3] - from[3] * to[2], from[2] * to[2] + from[3] * to[3] + 1e-9F) *
         (0.5F / std::numbers::pi_v<float>);
}

// Between particles, a pixel takes the depth of one beside it. A cleared depth is 0 or 1.
Number depth_of(const Around& around) {
  Number depth = around.at(Source::front)[0];
  for (const auto& [x, y] : compass)
    depth = rarely(equal(fract(depth), 0), around.at(Source::front, {0.6F * x, 0.6F * y})[0], depth);
  return depth;
}

// It is rounded toward its outline, and deeper in the single particles must not show.
Number3 normal_at(const Around& around, Number weight, Number2 thickening, Number size) {
  const Number rim = 1 - smoothstep(threshold, 1.5F, weight);
  Number2 outward = thickening * (-1.6F * rim * rim / max(length(thickening), 1.6F));
  for (const auto& [x, y] : compass)
    outward = outward - Number2{x, y} * (0.3F * smoothstep(0, 1.6F, around.weight({x, y})));

  const Color here = around.at(Source::relief);
  const auto slope = [&](Number2 along) {
    const Number both = rise(around.at(Source::relief, along * -0.7F), here) +
                        rise(here, around.at(Source::relief, along * 0.7F));
    return clamp(both / (1.4F * size), -3, 3);
  };
  return unit({outward.x - slope({1, 0}), outward.y - slope({0, 1}), 1});
}

// Premultiplied, with what shows through it.
Color body_color(const Around& around, const Number3& tint, Number opacity, const Number3& normal,
                 Number aspect) {
  ShaderBuilder& s = around.s;
  const Melt& melt = *s.look.surface;
  const Number gain = draw_value(shader::Draw::gain);
  // A host may draw its picture upside down.
  const Number3 to_light = unit({-0.45F, 0.7F * side_of(camera::projection(1, 1)), 0.55F});
  const Number presence = smoothstep(0, 0.15F, opacity);
  const Number3 color = tint * (1 + 0.35F * (dot(normal, to_light) - to_light.z));
  const Number edge = min(abs(s.number(melt.edge)) * (1 - normal.z) * 2.5F, 1) * presence;
  const Color own =
      mix(color_of(color * opacity, opacity), color_of(splat(melt.edge > 0 ? gain : 0), 1), edge);
  const Number gloss = power(max(dot(normal, unit(to_light + Number3{0, 0, 1})), 1e-6F), 90) *
                       s.number(melt.highlight) * presence;

  const Number2 shift = Number2{normal.x * aspect, normal.y} * (s.number(melt.refraction) * presence);
  const Color behind = read_screen(s.texture({Source::scene_color}), around.place - shift);
  const Number alpha = own[3] + behind[3] * (1 - own[3]);
  return color_of(rgb_of(own) + rgb_of(behind) * (1 - own[3]) + splat(gloss * gain),
                  alpha + min(gloss, 1) * draw_value(shader::Draw::light_alpha) * (1 - alpha));
}

}  // namespace

Corner screen_corner(ShaderBuilder& s, const Choice& /*choice*/) {
  const Bits vertex = s.index(shader::Index::vertex);
  const Number2 place = Number2{to_float(vertex & 1U), to_float(vertex >> 1)} * 2;
  return {.position = {2 * place.x - 1, 2 * place.y - 1, 0},
          .is_hidden = Truth(false),
          .in_picture = interpolated(place)};
}

Shaded composite(ShaderBuilder& s, const Corner& corner) {
  Around around{s, corner.in_picture};
  const Color sums = around.at(Source::body);
  const Color traits = around.at(Source::relief);
  const Number weight = sums[3];
  const Number height = draw_value(shader::Draw::viewport_height);
  const Number aspect = height / draw_value(shader::Draw::viewport_width);
  const Number size = max(traits[1] / weight, 2 / height);
  around.one_size = {size * aspect, size};

  // Toward the inside, for each size.
  const auto gain_along = [&](Number2 axis) {
    return (around.weight(axis * 0.15F) - around.weight(axis * -0.15F)) / 0.3F;
  };
  const Number2 thickening{gain_along({1, 0}), gain_along({0, 1})};
  const Number cover =
      clamp(0.5F + (weight - threshold) * size * height / max(length(thickening), 1e-3F), 0, 1);
  const Color inside = body_color(around, rgb_of(sums) * (1 / weight), min(traits[0] / weight, 1),
                                  normal_at(around, weight, thickening, size), aspect);
  const Color result = mix(around.at(Source::scene_color), inside, cover);

  // Most pixels are far from the body, and skip all that.
  const Truth is_near = weight > 0.5F * threshold;
  const auto if_near = [&](Number value) { return rarely(is_near, value, 0); };
  return {if_near(result[0]), if_near(result[1]),        if_near(result[2]),
          if_near(result[3]), if_near(depth_of(around)), equal(if_near(cover), 0).as_number()};
}

}  // namespace sparkfield::shading
