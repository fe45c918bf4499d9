// What a play is `on`: some boxes with rounded corners. Programs read it as a parameter that is a list.
#pragma once

#include <array>

#include "base/limits.hpp"

namespace sparkfield {

// In x and y of the play's own space.
struct TargetBox {
  float x = 0, y = 0, width = 4, height = 1.5F;
  std::array<float, 4> radii{};  // Clockwise from the top left, as in CSS.
};

namespace target {

// The list has a row for each of these, and in that an entry for each quarter of each box, clockwise from the
// top. A half size has the sign of its quarter's side. The ends are the shares of the whole that this and the
// earlier quarters make.
enum Row : std::uint8_t { area_end, edge_end, x, y, half_width, half_height, radius, rows };
inline constexpr std::size_t quarters = 4 * limits::target_boxes;
using Numbers = std::array<float, rows * quarters>;

// Of 1 to `limits::target_boxes`.
Numbers numbers_of(std::span<const TargetBox> boxes);

}  // namespace target
}  // namespace sparkfield
