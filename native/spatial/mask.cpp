#include "spatial/mask.hpp"

#include <algorithm>

#include "math/distance_field.hpp"
namespace sparkfield {
namespace {

// In cells.
constexpr float thinnest_skin = 1.5F, shortest_stride = 0.25F, touching = 0.05F;
constexpr int most_strides = 512;

float lesser_side(Float4 cell) { return std::min(cell.raw[0], cell.raw[1]); }

}  // namespace

Mask::Mask(std::span<const std::uint8_t> pixels, std::uint32_t columns)
    : columns_(columns + 2), rows_(static_cast<std::uint32_t>(pixels.size() / 4 / columns) + 2) {
  List<float> coverage(std::size_t{columns_} * rows_);
  for (std::size_t cell = 0; cell < pixels.size() / 4; ++cell)
    coverage[(cell / columns + 1) * columns_ + cell % columns + 1] =
        static_cast<float>(pixels[4 * cell + 3]) / 255;
  distances_ = signed_distances(coverage, columns_);
}

Float4 Mask::cell_size(Float4 size) const {
  return max(size, 1e-6F) / vector_of(static_cast<float>(columns_ - 2), static_cast<float>(rows_ - 2), 1, 1);
}

float Mask::distance(Float4 place, Float4 cell) const {
  const Float4 last = vector_of(static_cast<float>(columns_ - 1), static_cast<float>(rows_ - 1), 0);
  const Float4 at = place / cell * vector_of(1, -1, 0) + last * 0.5F;
  const Float4 in_grid = clamp(at, 0, last);
  const Float4 corner = max(0, min(floor(in_grid), last - 1));
  const Float4 share = in_grid - corner;
  const float* const upper = &distances_[static_cast<std::size_t>(corner.raw[1]) * columns_ +
                                         static_cast<std::size_t>(corner.raw[0])];
  const auto along = [&](const float* row) { return row[0] + (row[1] - row[0]) * share.raw[0]; };
  const float within = along(upper) + (along(upper + columns_) - along(upper)) * share.raw[1];
  const float beyond = inner(at - in_grid, at - in_grid);
  return (beyond > 0 ? std::sqrt(within * within + beyond) : within) * lesser_side(cell);
}

Float4 Mask::normal(Float4 place, Float4 cell) const {
  const auto slope = [&](Float4 axis) {
    return distance(place + axis * cell * 0.5F, cell) - distance(place - axis * cell * 0.5F, cell);
  };
  return direction_of(vector_of(slope(vector_of(1, 0, 0)), slope(vector_of(0, 1, 0)), 0) / cell);
}

// Each stride is as long as the room around the ball.
std::optional<Touch> Mask::first_touch(Float4 from, Float4 to, Float4 size, float radius) const {
  const Float4 cell = cell_size(size);
  const float side = lesser_side(cell);
  const Float4 path = to - from;
  const float length = std::max(1e-30F, norm(path * vector_of(1, 1, 0)));
  float share = 0;
  for (int stride = 0; stride < most_strides; ++stride) {
    const Float4 at = from + path * share;
    const float gap = distance(at, cell) - radius;
    if (gap + radius < -std::max(radius, thinnest_skin * side)) break;
    if (gap < touching * side && 2 * std::abs(at.raw[2]) <= size.raw[2]) {
      const Float4 outward = normal(at, cell);
      const Float4 point = at - outward * gap;
      if (inner(to - point, outward) < 0) return Touch{share, point, outward};
    }
    if (share == 1) break;
    share = std::min(1.0F, share + std::max(gap, shortest_stride * side) / length);
  }
  return std::nullopt;
}

std::optional<Touch> Mask::nearest(Float4 place, Float4 size, float reach) const {
  const Float4 cell = cell_size(size);
  const float gap = distance(place, cell);
  if (gap > reach || gap < -thinnest_skin * lesser_side(cell)) return std::nullopt;
  const Float4 outward = normal(place, cell);
  return Touch{0, place - outward * gap, outward};
}
}  // namespace sparkfield
