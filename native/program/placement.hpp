// Symbolic rotations, and places in space.
#pragma once

#include "program/number3.hpp"

namespace sparkfield::program {

using Turn = std::array<Number, 4>;  // A quaternion.

// `b`, and then `a`.
Turn combined(const Turn& a, const Turn& b);
// The shortest that takes +y to a vector of unit length.
Turn turn_up_to(const Number3& up);

// A rotation, as where it takes each axis.
struct Basis {
  Number3 x{1, 0, 0};
  Number3 y{0, 1, 0};
  Number3 z{0, 0, 1};

  static Basis from_quaternion(const std::array<Number, 4>& q);
  // Takes +y to a vector of unit length.
  static Basis with_up(const Number3& up);

  Number3 turn(const Number3& v) const { return x * v.x + y * v.y + z * v.z; }
  Number3 turn_back(const Number3& v) const { return {dot(x, v), dot(y, v), dot(z, v)}; }
};

// world = origin + basis.turn(scale * local)
struct Placement {
  Number3 origin{};
  Basis basis{};
  Number scale = 1;

  Number3 vector_to_world(const Number3& v) const { return basis.turn(v) * scale; }
  Number3 vector_to_local(const Number3& v) const { return basis.turn_back(v) * (1 / scale); }
  Number3 point_to_world(const Number3& p) const { return origin + vector_to_world(p); }
  Number3 point_to_local(const Number3& p) const { return vector_to_local(p - origin); }
};

}  // namespace sparkfield::program
