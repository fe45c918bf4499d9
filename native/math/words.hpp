// A plane is an array of 32-bit values, one for each particle. It is read and written in whole vectors.
#pragma once

#include <cstddef>

#include "math/simd.hpp"

namespace sparkfield {

// A word that can share an array with floats.
#if defined(_MSC_VER)
using Word = std::uint32_t;
#else
using Word [[gnu::may_alias]] = std::uint32_t;
#endif

inline Word* words(float* plane) { return reinterpret_cast<Word*>(plane); }
inline const Word* words(const float* plane) { return reinterpret_cast<const Word*>(plane); }

// Calls `f(i)` for the first particle of each vector. `count` is at least 1. The test comes last because
// V8 lifts constants out of a loop only if its body is sure to run, and -Oz leaves a `for` as it is.
template <class F>
[[gnu::always_inline]] inline void each_vector(std::size_t count, F f) {
  std::size_t i = 0;
  do {
    f(i);
  } while ((i += 4) < count);
}

// Writes four particles' records of four floats, `stride` floats apart.
[[gnu::always_inline]] inline void store_records(float* out, std::size_t stride, Float4 x, Float4 y, Float4 z,
                                                 Float4 w) {
  const std::array<Float4, 4> records = transpose(x, y, z, w);
  store(out, records[0]);
  store(out + stride, records[1]);
  store(out + 2 * stride, records[2]);
  store(out + 3 * stride, records[3]);
}

}  // namespace sparkfield
