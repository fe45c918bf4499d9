// Symbolic vectors.
#pragma once

#include "program/number.hpp"

namespace sparkfield::program {

struct Number3 {
  Number x, y, z;

  Number& operator[](std::size_t axis) { return axis == 0 ? x : axis == 1 ? y : z; }
  Number operator[](std::size_t axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
  bool is_zero() const { return x.is_zero() && y.is_zero() && z.is_zero(); }
  // Whether the two are the very same nodes.
  bool is(const Number3& other) const {
    return x.id == other.x.id && y.id == other.y.id && z.id == other.z.id;
  }
};

// Added to divisors that may be zero. Its square is still a normal float.
inline constexpr float tiny = 1e-18F;

// Three planes, from `first` on.
Number3 load3(Slot first);

Number3 operator+(const Number3& a, const Number3& b);
Number3 operator-(const Number3& a, const Number3& b);
Number3 operator*(const Number3& a, Number k);
Number dot(const Number3& a, const Number3& b);
Number length(const Number3& a);
Number3 cross(const Number3& a, const Number3& b);
Number3 mix(const Number3& a, const Number3& b, Number t);
Number3 clamp(const Number3& a, Number low, Number high);
Number3 select(Truth condition, const Number3& yes, const Number3& no);
Number3 rarely(Truth condition, const Number3& yes, const Number3& no);
// A vector too short to have a direction points up.
Number3 unit_or_up(const Number3& a);

}  // namespace sparkfield::program
