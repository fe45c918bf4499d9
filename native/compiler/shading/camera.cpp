#include "compiler/shading/camera.hpp"

namespace sparkfield::shading {
namespace {

Number of_draw(shader::Bank bank, std::size_t index) {
  return program::load(shader::slot_in(bank, index), program::rate::per_draw);
}

Number3 view_column(std::size_t column) {
  const auto entry = [&](std::size_t row) { return of_draw(shader::Bank::view, 4 * column + row); };
  return {entry(0), entry(1), entry(2)};
}

Basis view_axes() { return {view_column(0), view_column(1), view_column(2)}; }

Number projected(const Number3& point, std::size_t row) {
  using camera::projection;
  return dot(point, {projection(0, row), projection(1, row), projection(2, row)}) + projection(3, row);
}

}  // namespace

Number draw_value(std::uint8_t which) { return of_draw(shader::Bank::draw, which); }
Truth draw_flag(std::uint8_t which) { return draw_value(which) > 0; }

Number3 in_target(const Number3& srgb) {
  return rarely(draw_flag(shader::Draw::is_linear), to_linear(srgb), srgb);
}

namespace camera {

Number3 point_to_view(const Number3& point) { return vector_to_view(point) + view_column(3); }
Number3 vector_to_view(const Number3& vector) { return view_axes().turn(vector); }
Number scale() { return length(view_column(0)); }

Number3 point_to_world(const Number3& point) { return vector_to_world(point - view_column(3)); }

// The view may be scaled unevenly, so this is the whole inverse.
Number3 vector_to_world(const Number3& vector) {
  const auto [x, y, z] = view_axes();
  return Basis{cross(y, z), cross(z, x), cross(x, y)}.turn_back(vector) * (1 / dot(x, cross(y, z)));
}

Number projection(std::size_t column, std::size_t row) {
  return of_draw(shader::Bank::projection, 4 * column + row);
}

Truth is_orthographic() { return equal(projection(2, 3), 0); }

Number2 on_screen(const Number3& point) {
  return Number2{projected(point, 0), projected(point, 1)} * (0.5F / projected(point, 3)) +
         Number2{0.5F, 0.5F};
}

Number pixel_at(const Number3& point) {
  const Number gain =
      length(Number2{projection(0, 1), projection(1, 1)});  // It may turn or flip the picture.
  return abs(2 * projected(point, 3) / (gain * draw_value(shader::Draw::viewport_height)));
}

Number3 ray_to(const Number3& point) {
  return select(is_orthographic(), {0, 0, -1}, point * (1 / max(-point.z, 1e-6F)));
}

Number3 way_from(const Number3& point) { return select(is_orthographic(), {0, 0, 1}, point * -1); }

}  // namespace camera

}  // namespace sparkfield::shading
