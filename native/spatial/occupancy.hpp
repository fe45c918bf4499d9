// A coarse grid of bits over a tree, which says at a glance that most places are near none of its leaves.
#pragma once

#include "spatial/wide_bvh.hpp"

namespace sparkfield {

class Occupancy {
 public:
  Occupancy() = default;
  Occupancy(const WideBvh& tree, const Box& bounds, std::size_t most_cells);

  // False only if no leaf is within `reach` of the place, along each axis.
  [[gnu::always_inline]] bool may_be_near(Float4 place, float reach) const {
    const Word4 cell = round_to_int(floor(clamp((place - low_) * cells_a_unit_, 0, last_))) * strides_;
    const std::uint32_t index = cell.raw[0] + cell.raw[1] + cell.raw[2];
    return reach > cell_size_ || (words_.data()[index / 32] >> index % 32 & 1U) != 0;
  }

 private:
  Float4 low_ = 0, last_ = 0;
  Word4 strides_ = 0U;
  float cell_size_ = 0, cells_a_unit_ = 0;
  List<std::uint32_t> words_{0};  // A cell's bit is set if a leaf is within a cell's size of it.
};

}  // namespace sparkfield
