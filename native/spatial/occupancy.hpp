// A grid of bits over many boxes, which says at a glance that most places are near none of them.
#pragma once

#include <span>

#include "base/list.hpp"
#include "math/vectors.hpp"

namespace sparkfield {

class Occupancy {
 public:
  Occupancy() = default;
  Occupancy(std::span<const Box> boxes, const Box& bounds, std::size_t most_cells);

  // False only if no box is within `reach` of the place, along each axis.
  [[gnu::always_inline]] bool may_be_near(Float4 place, float reach) const {
    const Word4 parts = cell_of(place) * strides_;
    const std::uint32_t index = parts.raw[0] + parts.raw[1] + parts.raw[2];
    return reach > cell_size_ || (words_.data()[index / 32] >> index % 32 & 1U) != 0;
  }

 private:
  [[gnu::always_inline]] Word4 cell_of(Float4 place) const {
    return round_to_int(floor(clamp((place - low_) * cells_a_unit_, 0, last_)));
  }
  void fill(std::uint32_t first, std::uint32_t last);

  Float4 low_ = 0, last_ = 0;
  Word4 strides_ = 0U;
  float cell_size_ = 0, cells_a_unit_ = 0;
  List<std::uint32_t> words_{0};  // A cell's bit is set if a box is within a cell's size of it.
};

}  // namespace sparkfield
