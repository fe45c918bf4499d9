#include "spatial/grid.hpp"

#include <bit>

#include "base/memory.hpp"
#include "math/simd.hpp"

namespace sparkfield {

bool Grid::prepare(std::size_t count) {
  mask_ = std::bit_ceil(static_cast<std::uint32_t>(2 * count + 256)) - 1;
  return reserve_blank(entries_, count) && reserve_blank(starts_, std::size_t{mask_} + 4);
}

std::uint32_t Grid::bucket_of(const float* place) const {
  const Word4 cell = round_to_int(min(max(load(place) / cell_, Float4(-4e6F)), Float4(4e6F)));
  return (cell.raw[0] + cell.raw[1] * bucket_row + cell.raw[2] * bucket_layer) & mask_;
}

// A counting sort.
void Grid::sort(const float* places, std::size_t count, float cell,
                FunctionRef<bool(std::size_t)> is_included) {
  cell_ = cell;
  std::fill_n(starts_.data(), mask_ + 4, 0);
  for (std::size_t i = 0; i < count; ++i) starts_[bucket_of(places + 4 * i) + 3] += is_included(i) ? 1 : 0;
  for (std::uint32_t b = 1; b < mask_ + 4; ++b) starts_[b] += starts_[b - 1];
  for (std::uint32_t i = 0; i < count; ++i) {
    const float* const p = places + std::size_t{4} * i;
    if (is_included(i)) entries_[starts_[bucket_of(p) + 2]++] = {p[0], p[1], p[2], i};
  }
}

}  // namespace sparkfield
