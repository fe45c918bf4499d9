// One instance is one line of `look.links`: a strip of four corners, from its position along its velocity.
// One of size 0 is a triangle, whose other side is its pivot.

#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {

Corner line_corner(ShaderBuilder& s, const Choice& choice) {
  const Number phase = s.attribute(Attribute::position, 3);
  Corner corner{.is_hidden = phase < 0, .traits = traits_of(s, choice, phase)};
  const Bits vertex = s.index(shader::Index::vertex);
  const Number3 along = camera::vector_to_view(s.attribute3(Attribute::velocity));
  const Number3 start = camera::point_to_view(s.attribute3(Attribute::position));
  const Number3 point = start + along * to_float(vertex >> 1);

  // One thinner than a pixel is drawn fainter instead. The margin leaves room for a smooth edge.
  const Number half_pixel = 0.5F * camera::pixel_at(point);
  const Number drawn = max(corner.traits.radius, half_pixel);
  const Number offset = (to_float(vertex & 1U) * 2 - 1) * (drawn + half_pixel);
  corner.position = point + unit(cross(along, camera::ray_to(point))) * offset;
  corner.coverage = corner.traits.radius / drawn;
  Number across = offset / drawn;
  if (s.packs(Attribute::pivot)) {
    const Truth is_triangle = corner.traits.radius <= 0;
    const Number3 other = camera::vector_to_view(s.attribute3(Attribute::pivot));
    const Number3 side = select(to_float(vertex) > 1, other, along * to_float(vertex));
    corner.position = select(is_triangle, start + side, corner.position);
    corner.coverage = select(is_triangle, Number(1), corner.coverage);
    across = select(is_triangle, Number(0), across);
  }
  corner.point = {interpolated(across), 0};
  return corner;
}

}  // namespace sparkfield::shading
