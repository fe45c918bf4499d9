#pragma once

#include "math/arrays.hpp"
#include "math/vectors.hpp"

namespace sparkfield {

// What a camera sees: the points p with dot(side, (p, 1)) >= 0 for every side.
class Frustum {
 public:
  Frustum(const Matrix& view, const Matrix& projection) {
    std::array<Float4, 4> columns{};
    for (std::size_t k = 0; k < view.size(); ++k)
      columns[k / 4] = columns[k / 4] + load(&projection[k % 4 * 4]) * view[k];
    const std::array<Float4, 4> rows = transpose(columns[0], columns[1], columns[2], columns[3]);
    for (std::size_t k = 0; k < sides_.size(); ++k) sides_[k] = rows[3] + rows[k / 2] * (k % 2 == 0 ? 1 : -1);
  }

  // The margin is for what is drawn wider than it is, to cover a pixel.
  bool touches(const Box& box) const {
    const Float4 center = box.center() + vector_of(0, 0, 0, 1);
    const float margin = 0.01F * std::abs(inner(sides_[0] + sides_[1], center));
    for (const Float4 side : sides_) {
      if (inner(side, center) + inner(abs(side), box.half_size()) < -margin) return false;
    }
    return true;
  }

 private:
  std::array<Float4, 6> sides_;
};

}  // namespace sparkfield
