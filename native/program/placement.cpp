#include "program/placement.hpp"

#include "math/trig.hpp"
#include "program/functions.hpp"

namespace sparkfield::program {

Turn combined(const Turn& a, const Turn& b) {
  const Number3 u{a[0], a[1], a[2]};
  const Number3 v{b[0], b[1], b[2]};
  const Number3 axis = v * a[3] + u * b[3] + cross(u, v);
  return {axis.x, axis.y, axis.z, a[3] * b[3] - dot(u, v)};
}

Turn turn_up_to(const Number3& up) {
  // Straight down, any axis in the plane is as good.
  const Number z = select(abs(up.x) + abs(up.z) < 1e-6F, select(up.y < 0, Number(1), 0), -up.x);
  const Number w = 1 + up.y;
  const Number to_unit = 1 / sqrt(up.z * up.z + z * z + w * w);
  return {up.z * to_unit, 0, z * to_unit, w * to_unit};
}

Basis Basis::from_quaternion(const std::array<Number, 4>& q) {
  const Number3 axis{q[0], q[1], q[2]};
  const auto turned = [&](const Number3& v) {
    const Number3 t = cross(axis, v) * 2;
    return v + t * q[3] + cross(axis, t);
  };
  const Basis plain;
  return {turned(plain.x), turned(plain.y), turned(plain.z)};
}

// That of Duff et al., "Building an Orthonormal Basis, Revisited", with y for z.
Basis Basis::with_up(const Number3& up) {
  const Number s = side_of(up.y);
  const Number a = -1 / (s + up.y);
  const Number b = up.x * up.z * a;
  return {{1 + s * up.x * up.x * a, -(s * up.x), s * b}, up, {b, -up.z, s + up.z * up.z * a}};
}

}  // namespace sparkfield::program
