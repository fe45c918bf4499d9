#include "math/lanes.hpp"

namespace sparkfield {

Lanes multiply(float* out, std::size_t count, Lanes a, Lanes b) {
  return transform_to(
      out, count, [](Float4 x, Float4 y) { return x * y; }, a, b);
}

Lanes multiply_add(float* out, std::size_t count, Lanes a, Lanes b, Lanes addend) {
  const auto f = [](Float4 x, Float4 y, Float4 z) { return x * y + z; };
  return transform_to(out, count, f, a, b, addend);
}

void fill(float* out, std::size_t count, Lanes from) {
  each_vector(count, [&](std::size_t i) { store(out + i, from.at(i)); });
}

}  // namespace sparkfield
