// The scalar twin of simd_vector.hpp: the same operations, one lane at a time, with the same bits.
#pragma once

#include <cmath>
#include <cstdint>

namespace sparkfield::simd {

template <class T>
struct Quad {
  T a, b, c, d;

  T operator[](int lane) const { return lane < 2 ? (lane == 0 ? a : b) : (lane == 2 ? c : d); }
  Quad operator+(Quad o) const { return {a + o.a, b + o.b, c + o.c, d + o.d}; }
  Quad operator-(Quad o) const { return {a - o.a, b - o.b, c - o.c, d - o.d}; }
  Quad operator*(Quad o) const { return {a * o.a, b * o.b, c * o.c, d * o.d}; }
  Quad operator/(Quad o) const { return {a / o.a, b / o.b, c / o.c, d / o.d}; }
  Quad operator&(Quad o) const { return {a & o.a, b & o.b, c & o.c, d & o.d}; }
  Quad operator|(Quad o) const { return {a | o.a, b | o.b, c | o.c, d | o.d}; }
  Quad operator^(Quad o) const { return {a ^ o.a, b ^ o.b, c ^ o.c, d ^ o.d}; }
  Quad operator<<(int n) const { return {a << n, b << n, c << n, d << n}; }
  Quad operator>>(int n) const { return {a >> n, b >> n, c >> n, d >> n}; }
};

using Floats = Quad<float>;
using Words = Quad<std::uint32_t>;

template <class F, class... T>
auto each(F f, Quad<T>... in) -> Quad<decltype(f(in.a...))> {
  return {f(in.a...), f(in.b...), f(in.c...), f(in.d...)};
}

inline Words less(Floats a, Floats b) {
  return each([](float x, float y) { return x < y ? ~0U : 0U; }, a, b);
}
inline Words at_most(Floats a, Floats b) {
  return each([](float x, float y) { return x <= y ? ~0U : 0U; }, a, b);
}
inline Words equal(Floats a, Floats b) {
  return each([](float x, float y) { return x == y ? ~0U : 0U; }, a, b);
}
inline Floats convert(Words a) {
  return each([](std::uint32_t x) { return static_cast<float>(static_cast<std::int32_t>(x)); }, a);
}
inline Floats min(Floats a, Floats b) {
  return each([](float x, float y) { return y < x ? y : x; }, a, b);
}
inline Floats max(Floats a, Floats b) {
  return each([](float x, float y) { return x < y ? y : x; }, a, b);
}
inline Floats sqrt(Floats a) {
  return each([](float x) { return std::sqrt(x); }, a);
}
inline unsigned sign_bits(Words w) { return w.a >> 31 | w.b >> 31 << 1 | w.c >> 31 << 2 | w.d >> 31 << 3; }

template <int A, int B, int C, int D>
Floats shuffle(Floats low, Floats high) {
  const auto lane = [&](int index) { return index < 4 ? low[index] : high[index - 4]; };
  return {lane(A), lane(B), lane(C), lane(D)};
}

}  // namespace sparkfield::simd
