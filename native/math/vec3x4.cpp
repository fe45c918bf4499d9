#include "math/vec3x4.hpp"

namespace sparkfield {

void fill(Planes3 out, std::size_t count, const Lanes3& from) {
  for (std::size_t axis = 0; axis < 3; ++axis) fill(out[axis], count, from[axis]);
}

void scale_add(Planes3 out, std::size_t count, const Lanes3& a, Lanes k, const Lanes3& addend) {
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Lanes sum = multiply_add(out[axis], count, a[axis], k, addend[axis]);
    if (!sum.varies()) fill(out[axis], count, sum);
  }
}

Lanes3 normalize(std::size_t count, const Lanes3& vectors) {
  const Planes3 out = Planes3::take();
  const bool varies = vectors.varies();
  each_vector(varies ? count : 1, [&](std::size_t i) { out.set(i, unit_or_up(vectors.at(i))); });
  return varies ? out.lanes() : Lanes3{{out[0][0], out[1][0], out[2][0]}};
}

}  // namespace sparkfield
