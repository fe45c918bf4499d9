#include "spatial/grid.hpp"

#include <algorithm>
#include <bit>

#include "base/memory.hpp"

namespace sparkfield {

Grid::Cells Grid::Cells::hashed(float size, std::size_t count) {
  // Their low bytes keep any 27 neighbours apart.
  return {size, 0x9e377913U, 0x85ebca53U, 0, std::bit_ceil(static_cast<std::uint32_t>(2 * count + 256)) - 1};
}

Grid::Cells Grid::Cells::fitted(float size, const Box& bounds, std::size_t count) {
  // The margin is for the rounding of a quotient, which it covers up to 50,000 cells from the origin.
  Cells cells = hashed(std::max(size * 1.01F, 1e-12F), count);
  cells.apart = 0xc2b2ae35U;
  const Float4 sides = floor((bounds.high - bounds.low) / vector_of(cells.size, cells.size, cells.size, 1)) +
                       vector_of(3, 3, 3, 1);
  const float layers = bounds.low.raw[2] == bounds.high.raw[2] ? 1 : sides.raw[2];
  if (bounds.is_empty() ||
      !(sides.raw[0] * sides.raw[1] * layers * sides.raw[3] <= static_cast<float>(cells.mask)))
    return cells;

  cells.origin = bounds.low - vector_of(cells.size, cells.size, layers > 1 ? cells.size : 0);
  cells.row = static_cast<std::uint32_t>(sides.raw[0]);
  cells.layer = cells.row * static_cast<std::uint32_t>(sides.raw[1]);
  cells.apart = cells.layer * static_cast<std::uint32_t>(layers);
  cells.mask = std::bit_ceil(cells.apart * static_cast<std::uint32_t>(sides.raw[3])) - 1;
  return cells;
}

std::uint32_t Grid::Cells::bucket_of(const float* place) const {
  const Word4 cell =
      round_to_int(clamp((load(place) - origin) / vector_of(size, size, size, 1), -4e6F, 4e6F));
  return (cell.raw[0] + cell.raw[1] * row + cell.raw[2] * layer + cell.raw[3] * apart) & mask;
}

bool Grid::prepare(std::size_t count, const Cells& cells) {
  return reserve_blank(entries_, count) && reserve_blank(buckets_, count) &&
         reserve_blank(starts_, std::size_t{cells.mask} + 4);
}

// A counting sort.
void Grid::sort(const float* places, std::size_t count, const Cells& cells,
                const FunctionRef<bool(std::size_t)>* is_included) {
  constexpr std::uint32_t left_out = UINT32_MAX;
  cells_ = cells;
  std::fill_n(starts_.data(), cells.mask + 4, 0);
  for (std::size_t i = 0; i < count; ++i) {
    buckets_[i] = is_included == nullptr || (*is_included)(i) ? cells.bucket_of(places + 4 * i) : left_out;
    if (buckets_[i] != left_out) ++starts_[buckets_[i] + 3];
  }
  for (std::uint32_t b = 1; b < cells.mask + 4; ++b) starts_[b] += starts_[b - 1];
  for (std::uint32_t i = 0; i < count; ++i) {
    const float* const p = places + std::size_t{4} * i;
    if (buckets_[i] != left_out) entries_[starts_[buckets_[i] + 2]++] = {p[0], p[1], p[2], i};
  }
}

Grid::Stretches Grid::near(std::uint32_t first, std::uint32_t last, bool is_flat) const {
  const std::uint32_t size = cells_.mask + 1;
  const std::uint32_t length = std::min(size, last - first + 3);
  Stretches found;
  // In order of their starts, which they mostly come in.
  const auto insert = [&](std::uint32_t from, std::uint32_t to) {
    std::uint32_t place = found.count++;
    for (; place != 0 && found.each[place - 1][0] > starts_[from + 1]; --place)
      found.each[place] = found.each[place - 1];
    found.each[place] = {starts_[from + 1], starts_[to + 1]};
  };
  for (std::uint32_t row = is_flat ? 3 : 0; row < (is_flat ? 6U : 9U); ++row) {
    const std::uint32_t from = (first - 1 + shift_to(row)) & cells_.mask;
    insert(from, std::min(size, from + length));
    if (from + length > size) insert(0, from + length - size);
  }
  std::uint32_t end = 0;
  for (auto& [from, to] : std::span(found.each).first(found.count)) {
    from = std::max(from, end);
    end = to = std::max(from, to);
    found.total += to - from;
  }
  return found;
}

}  // namespace sparkfield
