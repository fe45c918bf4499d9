#include "spatial/occupancy.hpp"

namespace sparkfield {

Occupancy::Occupancy(const WideBvh& tree, const Box& bounds, std::size_t most_cells) : low_(bounds.low) {
  const Float4 sides = bounds.half_size() * 2;
  const auto count_at = [&](float size) {
    const Float4 cells = floor(sides / size) + 1;
    return cells.raw[0] * cells.raw[1] * cells.raw[2];
  };
  cell_size_ = norm(sides) + 1e-6F;
  while (cell_size_ > 1e-6F && count_at(0.9F * cell_size_) <= static_cast<float>(most_cells))
    cell_size_ *= 0.9F;
  cells_a_unit_ = 1 / cell_size_;
  last_ = floor(sides * cells_a_unit_);

  const Word4 cells = round_to_int(last_) + 1U;
  const std::uint32_t layer = cells.raw[0] * cells.raw[1];
  strides_ = simd::Words{1, cells.raw[0], layer, 0};
  words_.resize(layer * cells.raw[2] / 32 + 1);
  for (std::uint32_t index = 0; index < layer * cells.raw[2]; ++index) {
    const Word4 cell = simd::Words{index % cells.raw[0], index % layer / cells.raw[0], index / layer, 0};
    tree.for_each_along(low_ + (to_float(cell) + 0.5F) * cell_size_, 0, 1.51F * cell_size_,
                        [&](std::uint32_t) {
                          words_[index / 32] |= 1U << index % 32;
                          return -1.0F;
                        });
  }
}

}  // namespace sparkfield
