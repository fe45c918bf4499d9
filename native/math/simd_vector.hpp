// Four lanes in a register: WebAssembly SIMD128, SSE2 or NEON, through the compiler's vector types.
#pragma once

#include <cmath>
#include <cstdint>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace sparkfield::simd {

using Floats = float __attribute__((vector_size(16)));
using Words = std::uint32_t __attribute__((vector_size(16)));
using Signed = std::int32_t __attribute__((vector_size(16)));

inline Words less(Floats a, Floats b) { return Words(a < b); }
inline Words at_most(Floats a, Floats b) { return Words(a <= b); }
inline Words equal(Floats a, Floats b) { return Words(a == b); }
inline Floats convert(Words a) { return __builtin_convertvector(Signed(a), Floats); }

template <int A, int B, int C, int D>
Floats shuffle(Floats low, Floats high) {
  return __builtin_shufflevector(low, high, A, B, C, D);
}

#if defined(__wasm_simd128__)
inline Floats min(Floats a, Floats b) { return Floats(wasm_f32x4_pmin(v128_t(a), v128_t(b))); }
inline Floats max(Floats a, Floats b) { return Floats(wasm_f32x4_pmax(v128_t(a), v128_t(b))); }
inline Floats sqrt(Floats a) { return Floats(wasm_f32x4_sqrt(v128_t(a))); }
inline unsigned sign_bits(Words a) { return wasm_i32x4_bitmask(v128_t(a)); }
#else
inline Floats min(Floats a, Floats b) { return b < a ? b : a; }
inline Floats max(Floats a, Floats b) { return a < b ? b : a; }
#if defined(__SSE2__)
inline Floats sqrt(Floats a) { return _mm_sqrt_ps(a); }
inline unsigned sign_bits(Words a) { return _mm_movemask_ps(Floats(a)); }
#else
inline Floats sqrt(Floats a) {
  return Floats{std::sqrt(a[0]), std::sqrt(a[1]), std::sqrt(a[2]), std::sqrt(a[3])};
}
inline unsigned sign_bits(Words a) {
  return a[0] >> 31 | a[1] >> 31 << 1 | a[2] >> 31 << 2 | a[3] >> 31 << 3;
}
#endif
#endif

}  // namespace sparkfield::simd
