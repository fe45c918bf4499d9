// The matrix of an object in a host's scene.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "math/arrays.hpp"
#include "math/vectors.hpp"

namespace sparkfield {

using Double3 = std::array<double, 3>;
using Double4 = std::array<double, 4>;
// Three columns for the axes and one for the origin, of three numbers each.
using ParentMatrix = std::array<double, 12>;

inline Double3 transform_vector(const ParentMatrix& m, const Double3& v) {
  const auto row = [&](std::size_t k) { return m[k] * v[0] + m[k + 3] * v[1] + m[k + 6] * v[2]; };
  return {row(0), row(1), row(2)};
}
inline Double3 transform_point(const ParentMatrix& m, const Double3& p) {
  const Double3 turned = transform_vector(m, p);
  return {turned[0] + m[9], turned[1] + m[10], turned[2] + m[11]};
}
inline double length_of(const Double3& v) { return std::sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]); }

// For a world whose origin has moved there.
inline void shift(ParentMatrix& m, const Vec3& origin) {
  for (std::size_t axis = 0; axis < 3; ++axis) m[9 + axis] -= origin[axis];
}

inline bool is_same(const ParentMatrix& a, const ParentMatrix& b) {
  bool is_equal = true;
  for (std::size_t k = 0; k < a.size(); ++k) is_equal &= a[k] == b[k];
  return is_equal;
}

// Where a turn takes x, y and z.
std::array<Double3, 3> axes_of(const Quaternion& turn);
// The turn that takes +y along `up`, and +x as near to `across` as can be. None if they are flat, or not
// finite.
std::optional<Double4> turn_of_axes(const Double3& across, const Double3& up);

}  // namespace sparkfield
