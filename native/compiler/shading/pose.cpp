// How a sprite or a mesh is turned and scaled.
#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {

Basis oriented_axes(ShaderBuilder& s) {
  const Number3 axis = s.attribute3(Attribute::orientation);
  const Basis axes = Basis::from_quaternion({axis.x, axis.y, axis.z, s.attribute(Attribute::orientation, 3)});
  return {unit(camera::vector_to_view(axes.x)), unit(camera::vector_to_view(axes.y)),
          unit(camera::vector_to_view(axes.z))};
}

void turn_in_plane(Number3& first, Number3& second, Number sine, Number cosine) {
  const Number3 turned = first * cosine + second * sine;
  second = second * cosine - first * sine;
  first = turned;
}

Basis posed(ShaderBuilder& s, Basis axes, const Number3& center) {
  if (s.look.facing == Look::Facing::upright) {
    const Number3 side = cross(camera::ray_to(center), axes.y);
    // From straight above, any side is as good.
    axes.x = select(dot(side, side) > 1e-8F, unit(side), axes.x);
    axes.z = cross(axes.x, axes.y);
  }
  if (!s.packs(Attribute::turn)) return axes;
  const Number3 angles = s.attribute3(Attribute::turn);
  turn_in_plane(axes.x, axes.y, sin(angles.z), cos(angles.z));
  turn_in_plane(axes.z, axes.x, sin(angles.y), cos(angles.y));
  turn_in_plane(axes.y, axes.z, sin(angles.x), cos(angles.x));
  return axes;
}

// Whatever does not tumble in view has that in its orientation already.
Basis tumbled(ShaderBuilder& s, const Basis& axes) {
  if (!tumbles_in_view(s.look)) return axes;
  const Number seconds = age_of(s) - (s.packs(Attribute::rest) ? s.attribute(Attribute::rest, 1) : 0);
  const Basis turn = Basis::from_quaternion(tumble_after(s.look, s.attribute(Attribute::seed), seconds));
  return {turn.turn(axes.x), turn.turn(axes.y), turn.turn(axes.z)};
}

Number3 scale_of(ShaderBuilder& s) {
  const Number3 scale = s.packs(Attribute::scale) ? s.attribute3(Attribute::scale) : splat(1);
  return {scale.x, is_constant(s.look.aspect) ? scale.y * s.number(s.look.aspect.constant[0]) : scale.y,
          scale.z};
}

Number3 pivot_of(ShaderBuilder& s) {
  return s.packs(Attribute::pivot) ? s.attribute3(Attribute::pivot) : Number3{};
}

}  // namespace sparkfield::shading
