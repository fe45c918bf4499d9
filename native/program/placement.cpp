#include "program/placement.hpp"

#include "math/trig.hpp"
#include "program/functions.hpp"

namespace sparkfield::program {

Basis Basis::from_quaternion(const std::array<Number, 4>& q) {
  const Number3 axis{q[0], q[1], q[2]};
  const auto turned = [&](const Number3& v) {
    const Number3 t = cross(axis, v) * 2;
    return v + t * q[3] + cross(axis, t);
  };
  const Basis plain;
  return {turned(plain.x), turned(plain.y), turned(plain.z)};
}

Basis Basis::from_degrees(const Number3& degrees) {
  return from_quaternion(quaternion_from_degrees<Number>({degrees.x, degrees.y, degrees.z}));
}

// That of Duff et al., "Building an Orthonormal Basis, Revisited", with y for z.
Basis Basis::with_up(const Number3& up) {
  const Number s = side_of(up.y);
  const Number a = -1 / (s + up.y);
  const Number b = up.x * up.z * a;
  return {{1 + s * up.x * up.x * a, -(s * up.x), s * b}, up, {b, -up.z, s + up.z * up.z * a}};
}

}  // namespace sparkfield::program
