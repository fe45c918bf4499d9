// The camera and the target of a draw. Shading works in view space.
#pragma once

#include "compiled/shader_slots.hpp"
#include "compiler/shading/maths.hpp"

namespace sparkfield::shading {

// One of shader::Draw.
Number draw_value(std::uint8_t which);
Truth draw_flag(std::uint8_t which);
// An sRGB colour as the target holds it.
Number3 in_target(const Number3& srgb);

namespace camera {

// From the world. Its scale differs from 1 under a scaled object of the host's.
Number3 point_to_view(const Number3& point);
Number3 vector_to_view(const Number3& vector);
Number scale();
// And back.
Number3 point_to_world(const Number3& point);
Number3 vector_to_world(const Number3& vector);

Number projection(std::size_t column, std::size_t row);
Truth is_orthographic();
// From 0 to 1 across the viewport, y up.
Number2 on_screen(const Number3& point);
// The length that one pixel covers at a point.
Number pixel_at(const Number3& point);
// The way that it looks at a point, with z = -1.
Number3 ray_to(const Number3& point);
// A vector from a point toward it, of any length.
Number3 way_from(const Number3& point);

}  // namespace camera

}  // namespace sparkfield::shading
