// Four 3D vectors at a time, and the planes they come from.
#pragma once

#include "math/lanes.hpp"

namespace sparkfield {

struct Vec3x4 {
  Float4 x, y, z;

  [[gnu::always_inline]] friend Vec3x4 operator+(Vec3x4 a, Vec3x4 b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
  }
  [[gnu::always_inline]] friend Vec3x4 operator-(Vec3x4 a, Vec3x4 b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
  }
  [[gnu::always_inline]] friend Vec3x4 operator*(Vec3x4 a, Float4 k) { return {a.x * k, a.y * k, a.z * k}; }
};

// Added to divisors that may be zero. Its square is still a normal float.
inline constexpr float tiny = 1e-18F;

[[gnu::always_inline]] inline Float4 dot(Vec3x4 a, Vec3x4 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
[[gnu::always_inline]] inline Float4 length(Vec3x4 a) { return sqrt(dot(a, a)); }
[[gnu::always_inline]] inline Vec3x4 cross(Vec3x4 a, Vec3x4 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
[[gnu::always_inline]] inline Vec3x4 select(Word4 mask, Vec3x4 yes, Vec3x4 no) {
  return {select(mask, yes.x, no.x), select(mask, yes.y, no.y), select(mask, yes.z, no.z)};
}
// A vector too short to have a direction points up.
inline Vec3x4 unit_or_up(Vec3x4 a) {
  const Float4 size = length(a);
  return select(size > tiny, a * (1 / size), {0, 1, 0});
}

struct Lanes3 : std::array<Lanes, 3> {
  [[gnu::always_inline]] Vec3x4 at(std::size_t i) const {
    return {(*this)[0].at(i), (*this)[1].at(i), (*this)[2].at(i)};
  }
  bool varies() const { return (*this)[0].varies() || (*this)[1].varies() || (*this)[2].varies(); }
  bool is_zero() const { return (*this)[0].is(0) && (*this)[1].is(0) && (*this)[2].is(0); }
};

struct Planes3 : std::array<float*, 3> {
  static Planes3 take() { return {{Scratch::take(), Scratch::take(), Scratch::take()}}; }

  explicit operator bool() const { return (*this)[0] != nullptr; }
  Lanes3 lanes() const { return {{Lanes::of((*this)[0]), Lanes::of((*this)[1]), Lanes::of((*this)[2])}}; }
  [[gnu::always_inline]] Vec3x4 at(std::size_t i) const {
    return {load((*this)[0] + i), load((*this)[1] + i), load((*this)[2] + i)};
  }
  [[gnu::always_inline]] void set(std::size_t i, Vec3x4 v) const {
    store((*this)[0] + i, v.x);
    store((*this)[1] + i, v.y);
    store((*this)[2] + i, v.z);
  }
};

void fill(Planes3 out, std::size_t count, const Lanes3& from);
// out = a * k + addend. `out` may be an input.
void scale_add(Planes3 out, std::size_t count, const Lanes3& a, Lanes k, const Lanes3& addend);
// The result is in scratch planes, unless it is the same for all.
Lanes3 normalize(std::size_t count, const Lanes3& vectors);

}  // namespace sparkfield
