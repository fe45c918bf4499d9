// One instance is one particle: a strip of four corners.
#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {
namespace {

// A stretch that turns a sprite along its velocity, and is too short to see.
constexpr float least_stretch = 1e-5F;

// A picture keeps its proportions.
Number2 sides_of(ShaderBuilder& s, const Choice& choice) {
  if (!choice.may_be(Sprite::image)) return {1, 1};
  const auto side = [&](std::uint8_t axis) {
    return select(choice.is(Sprite::image),
                  s.frame(choice.texture, choice.detail, shader::Sheet::sides + axis), 1);
  };
  return {side(0), side(1)};
}

// The streak that lies behind the particle: its travel as the camera sees it, along the sprite's axes.
Number2 streak_of(ShaderBuilder& s, const Basis& axes, const Number3& center, bool is_oriented) {
  Number seconds =
      s.packs(Attribute::surface) ? s.attribute(Attribute::surface, 3) : s.number(s.look.stretch.constant[0]);
  seconds = max(seconds, s.number(s.look.facing == Look::Facing::velocity ? least_stretch : 0));
  const Number3 travel = camera::vector_to_view(s.attribute3(Attribute::velocity)) * seconds;
  const Number3 seen = is_oriented ? axes.turn_back(travel) : travel + camera::ray_to(center) * travel.z;
  return {seen.x, seen.y};
}

// What tumbles is lit from the upper left.
Color tumbling_shade(const Number3& normal) {
  const Number lit = abs(dot(normal, {-0.3F, 0.5F, 0.812F}));
  return color_of(splat(0.66F + 0.34F * lit + 0.15F * power(lit, 24)), 1);
}

}  // namespace

Corner sprite_corner(ShaderBuilder& s, const Choice& choice) {
  const Look& look = s.look;
  const Number phase = s.attribute(Attribute::position, 3);
  Corner corner{.is_hidden = (phase < 0) | choice.is(Sprite::none), .traits = traits_of(s, choice, phase)};
  Number3 center = camera::point_to_view(s.attribute3(Attribute::position));
  const Number3 scale = scale_of(s);
  Number2 extent = sides_of(s, choice) * Number2{scale.x, scale.y} * corner.traits.radius;
  if (s.material.melts()) extent = extent * melting_reach;

  const bool is_oriented = s.packs(Attribute::orientation);
  Basis axes = posed(s, is_oriented ? oriented_axes(s) : Basis(), center);
  const Number rotation = s.packs(Attribute::rotation) ? s.attribute(Attribute::rotation) : 0;
  Number2 up = rotation.is_zero() ? Number2{0, 1} : Number2{-sin(rotation), cos(rotation)};
  if (look.has_heading()) {
    const Number2 streak = streak_of(s, axes, center, is_oriented);
    const Number distance = length(streak);
    // A particle at rest keeps its heading as a tiny speed.
    const Truth has_heading = distance > program::tiny;
    up = {select(has_heading, streak.x / distance, up.x), select(has_heading, streak.y / distance, up.y)};
    extent.y = extent.y + 0.5F * distance;
    center = center - axes.turn({streak.x, streak.y, 0}) * 0.5F;
  }
  turn_in_plane(axes.x, axes.y, -up.x, up.y);
  axes = tumbled(s, axes);
  axes.z = cross(axes.x, axes.y);
  if (look.tumble != 0) corner.traits.tint = corner.traits.tint * tumbling_shade(axes.z);

  // A sprite that could slip between pixel centres is drawn larger and fainter, with the same light.
  // A square's edges are exact down to one pixel, so squares of that size tile a picture.
  const Number pixel = camera::pixel_at(center);
  const Truth is_glow = choice.is(Sprite::glow);
  const Number least =
      pixel * select(is_glow, Number(2.2F),
                     select(choice.is(Sprite::square) & Truth(look.tumble == 0), Number(0.5F), 1));
  const Number2 drawn{max(extent.x, least), max(extent.y, least)};
  corner.coverage = extent.x / drawn.x * extent.y / drawn.y;

  // The margin leaves room for a smooth edge.
  const Number margin = select(is_glow, Number(), 0.75F * pixel);
  const Bits vertex = s.index(shader::Index::vertex);
  const Number2 side = Number2{to_float(vertex & 1U), to_float(vertex >> 1)} * 2 - Number2{1, 1};
  const Number2 offset = side * (drawn + Number2{margin, margin});
  center = center - axes.turn(pivot_of(s) * Number3{extent.x, extent.y, extent.x} * 2);
  corner.position = center + axes.turn({offset.x, offset.y, 0});
  corner.axes = {axes.x, axes.y, axes.z * select(dot(axes.z, camera::ray_to(center)) > 0, Number(-1), 1)};
  corner.point = interpolated(Number2{offset.x / drawn.x, offset.y / drawn.y});
  corner.in_picture = corner.point * Number2{0.5F, -0.5F} + Number2{0.5F, 0.5F};
  return corner;
}

}  // namespace sparkfield::shading
