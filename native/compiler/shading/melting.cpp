// A surface. Each particle spreads a weight around itself, and the body is where the weights add up to
// enough.
//
//   front   the depth of the nearest particle
//   body    the sums of colour and of weight
//   relief  the sums of opacity and size, and the depth of the front made smooth
//
// composite.cpp reads them.
#include <numbers>

#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {
namespace {

// In heights of the picture, so that it changes across the picture by the surface's slope.
Number relative_depth(const Number3& point, Number picture_height) {
  const Number logarithm = log2(max(-point.z, 1e-9F)) * std::numbers::ln2_v<float>;
  return point.z / picture_height * select(camera::is_orthographic(), Number(1), logarithm);
}

}  // namespace

Shaded melted(ShaderBuilder& s, const Corner& corner, const Color& tint) {
  const Number from_middle = dot(corner.point, corner.point);
  if (s.material.role == Material::Role::front)
    return {0, 0, 0, 0, 0, (from_middle > 1 / (melting_reach * melting_reach)).as_number()};

  const Number dome = max(1 - from_middle, 0);
  const Number weight = dome * dome * dome;
  const Number is_discarded = Truth(false).as_number();
  if (s.material.role == Material::Role::body) return {tint[0], tint[1], tint[2], weight, 1, is_discarded};

  const Number size = 2 * corner.traits.radius;
  const Number picture_height = camera::pixel_at(corner.position) * draw_value(shader::Draw::viewport_height);
  // A half float is too coarse for a depth that slopes are taken from, so it is summed as a direction.
  const Number angle =
      fract(relative_depth(corner.position, picture_height)) * (2 * std::numbers::pi_v<float>);
  // The front's depth jumps from particle to particle, but cancels out of a mean with these weights.
  const Number before_front =
      clearance(s, MaterialTexture::Source::front, interpolated(corner.position)) / max(size, 1e-9F);
  const Truth has_depth = ~equal(camera::projection(2, 2), 0) | ~camera::is_orthographic();
  const Number nearness = weight * exp2(select(has_depth, min(2 * before_front, 4), 0));
  return {weight * tint[3], weight * (size / picture_height), 0, nearness * cos(angle), nearness * sin(angle),
          is_discarded};
}

}  // namespace sparkfield::shading
