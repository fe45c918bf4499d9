// Points, directions and quaternions, each in one Float4. The last lane of the first two is 0.
#pragma once

#include <cmath>

#include "math/simd.hpp"
#include "math/trig.hpp"

namespace sparkfield {

using Quaternion = std::array<float, 4>;  // x, y, z, w
inline constexpr Quaternion no_turn{0, 0, 0, 1};

inline Float4 vector_of(float x, float y, float z, float w = 0) { return simd::Floats{x, y, z, w}; }
inline Float4 vector_of(const std::array<float, 3>& v) { return vector_of(v[0], v[1], v[2]); }

inline float inner(Float4 a, Float4 b) {
  const Float4 product = a * b;
  return product.raw[0] + product.raw[1] + product.raw[2] + product.raw[3];
}
inline float norm(Float4 a) { return std::sqrt(inner(a, a)); }

// What is too short to have a direction points up.
inline Float4 direction_of(Float4 a) { return norm(a) > 1e-18F ? a / norm(a) : vector_of(0, 1, 0); }

inline Float4 outer(Float4 a, Float4 b) {
  const auto next = [](Float4 v) { return Float4(simd::shuffle<1, 2, 0, 3>(v.raw, v.raw)); };
  return next(a * next(b) - next(a) * b);
}

inline Float4 turned(Float4 v, Float4 quaternion) {
  const Float4 twice = outer(quaternion, v) * 2;
  return v + twice * quaternion.raw[3] + outer(quaternion, twice);
}

inline Float4 inverse_of(Float4 quaternion) { return quaternion * vector_of(-1, -1, -1, 1); }
// `b`, and then `a`.
inline Float4 combined(Float4 a, Float4 b) {
  const Float4 axes = vector_of(1, 1, 1);
  return (b * a.raw[3] + a * b.raw[3] + outer(a, b)) * axes +
         vector_of(0, 0, 0, a.raw[3] * b.raw[3] - inner(a * axes, b));
}

// The turn that a quaternion of any length gives, or where that is `no_turn`, degrees about x, y and z.
inline Float4 turn_of(const Quaternion& quaternion, const std::array<float, 3>& degrees) {
  if (quaternion != no_turn) return direction_of(load(quaternion.data()));
  const auto [x, y, z, w] = quaternion_from_degrees<Float4>({degrees[0], degrees[1], degrees[2]});
  return vector_of(x.first(), y.first(), z.first(), w.first());
}

// A colour as RGBA bytes, red lowest.
inline std::uint32_t rgba_bytes(Float4 color) {
  const Word4 bytes = round_to_int(clamp(color, 0, 1) * 255);
  return bytes.raw[0] | bytes.raw[1] << 8U | bytes.raw[2] << 16U | bytes.raw[3] << 24U;
}

// A box along the axes. It starts empty.
struct Box {
  Float4 low = 1e30F;
  Float4 high = -1e30F;

  [[gnu::always_inline]] void include(const Box& other) {
    low = min(low, other.low);
    high = max(high, other.high);
  }
  [[gnu::always_inline]] bool touches(const Box& other) const {
    return (bits((low > other.high) | (other.low > high)) & 7U) == 0;
  }
  bool is_empty() const { return low.first() > high.first(); }
  Float4 center() const { return (low + high) * vector_of(0.5F, 0.5F, 0.5F); }
  Float4 half_size() const { return (high - low) * vector_of(0.5F, 0.5F, 0.5F); }
};

}  // namespace sparkfield
