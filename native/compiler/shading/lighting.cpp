// Light from one side.
#include "compiler/shading/systems.hpp"

namespace sparkfield::shading {
namespace {

// A sprite is lit as a dome, with bumps where it is denser. This is along its own axes.
Number3 puff_normal(Number2 point, Number cover) {
  const auto [along_x, along_y] = slopes_of(point);
  const Number2 rise = slope_of(cover);
  const Number area = along_x.x * along_y.y - along_x.y * along_y.x;
  const Number2 slope =
      Number2{rise.x * along_y.y - rise.y * along_x.y, rise.y * along_x.x - rise.x * along_y.x} *
      (area / (area * area + 1e-30F));
  const Number2 tilt = point * 1.3F - slope * (0.12F / max(1, 0.4F * length(slope)));
  return unit({tilt.x, tilt.y, 0.6F});
}

bool has_normal_map(const ShaderBuilder& s) {
  return s.is(Material::Form::sprite) && s.look.light && s.look.light->normal_map;
}

// Likewise along the sprite's own axes.
Number3 mapped_normal(ShaderBuilder& s, const Corner& corner) {
  const Number2 unwrapped = scrolled(s, corner);
  const auto [along_x, along_y] = slopes_of(unwrapped);
  const Flipbook& book = s.look.flipbook;
  const Number2 cell_size{s.number(1.0F / static_cast<float>(book.columns)),
                          s.number(1.0F / static_cast<float>(book.rows))};
  const Number2 cell = book.has_cells() ? cells_of(s, Choice(s)).now : Number2{};
  const Color texel =
      read_frame(s, s.image_texture(s.effect.find_image(*s.look.light->normal_map)), 0, {},
                 (cell + on_picture(s, unwrapped)) * cell_size, {along_x * cell_size, along_y * cell_size});
  return unit(rgb_of(texel) * 2 - splat(1));
}

}  // namespace

Number3 normal_of(ShaderBuilder& s, const Corner& corner, const Basis& axes) {
  if (has_normal_map(s)) return unit(axes.turn(mapped_normal(s, corner)));
  if (!s.is(Material::Form::mesh)) {
    const Number2 point = corner.point;
    return unit(axes.turn({point.x, point.y, sqrt(max(1 - dot(point, point), 0))}));
  }
  const Number3 normal = unit(interpolated(axes.z));
  if (is_closed(s)) return normal;
  return normal * side_of(dot(interpolated(corner.axes.z), interpolated(camera::way_from(corner.position))));
}

Lit light_on(ShaderBuilder& s, const Corner& corner, Number cover) {
  const bool is_mesh = s.is(Material::Form::mesh);
  const Number3 own_normal = is_mesh             ? normal_of(s, corner, corner.axes)
                             : has_normal_map(s) ? mapped_normal(s, corner)
                                                 : puff_normal(corner.point, cover);
  const Number3 toward = unit(camera::vector_to_view(s.attribute3(Attribute::light)));
  const Number sun = dot(own_normal, is_mesh ? toward : corner.axes.turn_back(toward));
  const Number ambient = s.attribute(Attribute::light, 3);
  // Light wraps around what is not solid.
  const bool is_solid = s.material.writes_depth;
  const Number3 own = in_target(splat(mix(is_solid ? max(sun, 0) : smoothstep(-0.4F, 1, sun), 1, ambient)));
  return {select(draw_flag(shader::Draw::is_lit_by_host), splat(1), own),
          is_mesh ? own_normal : corner.axes.turn(own_normal), is_solid ? 0 : ambient};
}

}  // namespace sparkfield::shading
