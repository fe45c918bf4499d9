#pragma once

#include "math/vectors.hpp"

namespace sparkfield {

// Where a straight path meets a surface.
struct Touch {
  static constexpr float never = 2;

  float share;  // Of the path, before it. 0 for a path that starts inside, which leaves by the nearest way.
  Float4 point;
  Float4 normal;
};

// The first root of |from + t path| = radius, by the cross product, which does not cancel on a long path.
inline float enter_ball(Float4 from, Float4 path, float radius) {
  const float outside = inner(from, from) - radius * radius;
  if (outside <= 0) return 0;
  const Float4 miss = outer(from, path);
  const float discriminant = radius * radius * inner(path, path) - inner(miss, miss);
  const float closing = -inner(from, path);
  return discriminant > 0 && closing > 0 ? outside / (closing + std::sqrt(discriminant)) : Touch::never;
}

}  // namespace sparkfield
