// The one SIMD wrapper. The interpreter and the bookkeeping are written once over Float4 and Word4,
// with the same bits everywhere: there is no fused multiply-add, no estimate, and no conversion that can
// overflow. The wasm is compiled for size, so what belongs inside a loop is inlined by force.
#pragma once

#include <array>
#include <bit>
#include <cstring>

#if defined(SPARKFIELD_SCALAR) || defined(_MSC_VER)
#include "math/simd_scalar.hpp"
#else
#include "math/simd_vector.hpp"
#endif

namespace sparkfield {

// Four unsigned integers, or a mask whose lanes are all ones or all zeros.
struct Word4 {
  simd::Words raw;

  Word4() = default;
  Word4(simd::Words lanes) : raw(lanes) {}
  Word4(std::uint32_t x) : raw{x, x, x, x} {}

  friend Word4 operator+(Word4 a, Word4 b) { return a.raw + b.raw; }
  friend Word4 operator-(Word4 a, Word4 b) { return a.raw - b.raw; }
  friend Word4 operator*(Word4 a, Word4 b) { return a.raw * b.raw; }
  friend Word4 operator&(Word4 a, Word4 b) { return a.raw & b.raw; }
  friend Word4 operator|(Word4 a, Word4 b) { return a.raw | b.raw; }
  friend Word4 operator^(Word4 a, Word4 b) { return a.raw ^ b.raw; }
  friend Word4 operator~(Word4 a) { return a ^ ~0U; }
  friend Word4 operator<<(Word4 a, int bits) { return a.raw << bits; }
  friend Word4 operator>>(Word4 a, int bits) { return a.raw >> bits; }
};

struct Float4 {
  simd::Floats raw;

  Float4() = default;
  Float4(simd::Floats lanes) : raw(lanes) {}
  Float4(float x) : raw{x, x, x, x} {}

  float first() const { return raw[0]; }
  friend Float4 operator+(Float4 a, Float4 b) { return a.raw + b.raw; }
  friend Float4 operator-(Float4 a, Float4 b) { return a.raw - b.raw; }
  friend Float4 operator*(Float4 a, Float4 b) { return a.raw * b.raw; }
  friend Float4 operator/(Float4 a, Float4 b) { return a.raw / b.raw; }
  friend Float4 operator-(Float4 a) { return Float4(0) - a; }
  friend Word4 operator<(Float4 a, Float4 b) { return simd::less(a.raw, b.raw); }
  friend Word4 operator<=(Float4 a, Float4 b) { return simd::at_most(a.raw, b.raw); }
  friend Word4 operator>(Float4 a, Float4 b) { return b < a; }
};

// Loads and stores need no alignment, and may alias anything.
inline Float4 load(const float* from) {
  simd::Floats lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}
inline Word4 load(const std::uint32_t* from) {
  simd::Words lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}
inline void store(float* to, Float4 a) { std::memcpy(to, &a.raw, sizeof a.raw); }
inline void store(std::uint32_t* to, Word4 a) { std::memcpy(to, &a.raw, sizeof a.raw); }
inline void store(float* to, Word4 a) { std::memcpy(to, &a.raw, sizeof a.raw); }

inline Word4 as_words(Float4 a) { return std::bit_cast<simd::Words>(a.raw); }
inline Float4 as_floats(Word4 a) { return std::bit_cast<simd::Floats>(a.raw); }
inline Word4 lane_numbers() { return simd::Words{0, 1, 2, 3}; }

inline Word4 equal(Float4 a, Float4 b) { return simd::equal(a.raw, b.raw); }
// One bit for each lane of a mask, the first lane lowest.
inline unsigned bits(Word4 mask) { return simd::sign_bits(mask.raw); }
[[gnu::always_inline]] inline Float4 select(Word4 mask, Float4 yes, Float4 no) {
  return as_floats((as_words(yes) & mask) | (as_words(no) & ~mask));
}

// These keep their first argument when the second is NaN, so `clamp` turns NaN into `low`.
inline Float4 min(Float4 a, Float4 b) { return simd::min(a.raw, b.raw); }
inline Float4 max(Float4 a, Float4 b) { return simd::max(a.raw, b.raw); }
[[gnu::always_inline]] inline Float4 clamp(Float4 a, Float4 low, Float4 high) {
  return min(high, max(low, a));
}

inline Float4 sqrt(Float4 a) { return simd::sqrt(a.raw); }
inline Float4 abs(Float4 a) { return as_floats(as_words(a) & 0x7fffffffU); }
inline Float4 mix(Float4 a, Float4 b, Float4 t) { return a + (b - a) * t; }

#if defined(__wasm_simd128__) && !defined(SPARKFIELD_SCALAR)
inline Float4 round(Float4 a) { return simd::Floats(wasm_f32x4_nearest(v128_t(a.raw))); }
inline Float4 floor(Float4 a) { return simd::Floats(wasm_f32x4_floor(v128_t(a.raw))); }
#else
// Adding 2^23 leaves no bits for a fraction, and anything that large has none.
inline Float4 round(Float4 a) {
  const Float4 size = abs(a);
  return select(size < 0x1p23F, as_floats(as_words((size + 0x1p23F) - 0x1p23F) | (as_words(a) & 0x80000000U)),
                a);
}
inline Float4 floor(Float4 a) {
  const Float4 nearest = round(a);
  return nearest - select(nearest > a, 1, 0);
}
#endif

// Adding 1.5 * 2^23 rounds anything within +-2^22, and leaves the integer in the low bits. That is far
// cheaper than WebAssembly's saturating conversion.
inline constexpr float rounder = 12582912;
inline Word4 round_to_int(Float4 a) { return as_words(a + rounder) - as_words(rounder); }
// The lanes are read as signed.
inline Float4 to_float(Word4 a) { return simd::convert(a.raw); }

// Turns four planes into four records.
[[gnu::always_inline]] inline std::array<Float4, 4> transpose(Float4 x, Float4 y, Float4 z, Float4 w) {
  const auto xy_low = simd::shuffle<0, 4, 1, 5>(x.raw, y.raw);
  const auto xy_high = simd::shuffle<2, 6, 3, 7>(x.raw, y.raw);
  const auto zw_low = simd::shuffle<0, 4, 1, 5>(z.raw, w.raw);
  const auto zw_high = simd::shuffle<2, 6, 3, 7>(z.raw, w.raw);
  return {simd::shuffle<0, 1, 4, 5>(xy_low, zw_low), simd::shuffle<2, 3, 6, 7>(xy_low, zw_low),
          simd::shuffle<0, 1, 4, 5>(xy_high, zw_high), simd::shuffle<2, 3, 6, 7>(xy_high, zw_high)};
}

}  // namespace sparkfield
