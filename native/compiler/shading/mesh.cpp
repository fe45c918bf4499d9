// One instance is one particle: the triangles of compiler/mesh_geometry.cpp.
#include "compiler/shading/systems.hpp"
#include "compiler/systems/frames.hpp"

namespace sparkfield::shading {
namespace {

// 1 where a pixel faces the viewer, 0 at the outline, and negative on the far side.
Number facing_of(const Corner& corner) {
  return dot(unit(interpolated(corner.axes.z)), unit(interpolated(camera::way_from(corner.position))));
}

}  // namespace

Corner mesh_corner(ShaderBuilder& s, const Choice& choice) {
  const Number phase = s.attribute(Attribute::position, 3);
  Corner corner{.is_hidden = (phase < 0) | choice.is(Sprite::none), .traits = traits_of(s, choice, phase)};
  // Each mesh of a pick is drawn for all the particles, and shows for its own.
  if (s.look.mesh_count() > 1) {
    const Number picked = picked_mesh(s.look, s.attribute(Attribute::seed));
    corner.is_hidden = corner.is_hidden | ~equal(picked, s.number(static_cast<float>(s.mesh_option)));
  }
  const Number3 center = camera::point_to_view(s.attribute3(Attribute::position));
  Basis axes = posed(s, oriented_axes(s), center);
  if (s.packs(Attribute::rotation)) {
    const Number rotation = s.attribute(Attribute::rotation);
    turn_in_plane(axes.z, axes.x, sin(rotation), cos(rotation));
  }
  axes = tumbled(s, axes);

  const auto of_vertex = [&](std::size_t vector) {
    return Number3{s.mesh_vertex(vector, 0), s.mesh_vertex(vector, 1), s.mesh_vertex(vector, 2)};
  };
  const Number3 sides = scale_of(s) * (2 * corner.traits.radius);
  corner.position = center + axes.turn((of_vertex(0) - pivot_of(s)) * sides);
  // A normal takes the inverse of the scale, here without dividing.
  const auto [x, y, z] = clamp(sides * (1 / max(peak(sides), 1e-30F)), 1e-4F, 1);
  corner.axes.z = axes.turn(of_vertex(1) * Number3{y * z, z * x, x * y});

  corner.in_picture = interpolated(Number2{s.mesh_vertex(0, 3), s.mesh_vertex(1, 3)});
  // The middle of a square has no edge, so these cover the whole surface.
  const Truth fills = choice.is(Sprite::image) | choice.is(Sprite::square) | choice.is(Sprite::glow);
  const Number2 point = corner.in_picture * Number2{2, -2} + Number2{-1, 1};
  corner.point = {select(fills, Number(), point.x), select(fills, Number(), point.y)};
  return corner;
}

Number mesh_cover(ShaderBuilder& s, const Corner& corner) {
  using enum Mesh::Type;
  if (s.look.is_solid()) return 1;
  const Mesh& mesh = s.mesh();
  const Number facing = abs(facing_of(corner));
  Number cover = mesh.rim != 0 ? mix(1, (1 - facing) * (1 - facing), s.number(mesh.rim)) : 1;
  if (mesh.feather == 0) return cover;
  const Number feather = s.number(mesh.feather);
  if (mesh.is_one_of({ring, cylinder, cone}) || (mesh.type == triangles && !mesh.uvs.empty()))
    cover = cover * smoothstep(0, feather, 1 - abs(2 * corner.in_picture.y - 1));
  return mesh.is_one_of({ball, cylinder, cone, triangles}) ? cover * smoothstep(0, feather, facing) : cover;
}

bool is_closed(const ShaderBuilder& s) {
  const Look& look = s.look;
  using enum Mesh::Type;
  // The inside of one with holes in it shows.
  const bool has_holes = look.erosion || (look.sprite != Sprite::glow && look.sprite != Sprite::square);
  return look.is_solid() && !has_holes && s.mesh().is_one_of({box, ball, cylinder, cone});
}

Truth is_inside_of_mesh(ShaderBuilder& s, const Corner& corner) {
  return is_closed(s) ? facing_of(corner) < -0.1F : Truth(false);
}

}  // namespace sparkfield::shading
