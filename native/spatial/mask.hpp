// A figure in a picture, as a solid: the same at each depth.
#pragma once

#include <optional>

#include "base/list.hpp"
#include "spatial/touch.hpp"
namespace sparkfield {

// It fills the box of `size` around the origin, with its first row at the top. It has no front or back, and
// lets go of whatever is well inside it, since the nearest way out of a letter leads anywhere.
class Mask {
 public:
  // `pixels` has four bytes for each cell, of which the last is how much of it is covered.
  Mask(std::span<const std::uint8_t> pixels, std::uint32_t columns);

  // The point is that of the centre of a ball.
  std::optional<Touch> first_touch(Float4 from, Float4 to, Float4 size, float radius) const;
  std::optional<Touch> nearest(Float4 place, Float4 size, float reach) const;

  std::uint32_t columns() const { return columns_; }
  std::span<const float> distances() const { return distances_; }

 private:
  Float4 cell_size(Float4 size) const;
  // To within half a cell. Outside the picture it may be less than the true one.
  float distance(Float4 place, Float4 cell) const;
  Float4 normal(Float4 place, Float4 cell) const;

  std::uint32_t columns_, rows_;  // With an empty cell on each side.
  List<float> distances_;         // In cells.
};
}  // namespace sparkfield
