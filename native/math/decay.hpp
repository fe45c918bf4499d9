// The exact solution of dv/dt = a - k v over a time t. With x = k t:
//   v(t) = v kept + a t first        kept   = exp(-x)
//   p(t) = p + v t first + a t^2 second    first  = (1 - kept) / x,  second = (1 - first) / x
// Those quotients cancel badly near x = 0, so there `second` comes from its series, and the
// others from it.
#pragma once

#include "math/simd.hpp"

namespace sparkfield {

struct Decay {
  Float4 kept, first, second;
};

// Accurate for |x| <= 0.5.
[[gnu::always_inline]] inline Decay small_decay(Float4 x) {
  Float4 second = 1.0F / 5040 - x * (1.0F / 40320);
  second = 1.0F / 720 - x * second;
  second = 1.0F / 120 - x * second;
  second = 1.0F / 24 - x * second;
  second = 1.0F / 6 - x * second;
  second = 0.5F - x * second;
  const Float4 first = 1 - x * second;
  return {1 - x * first, first, second};
}

// For x >= 0.5, where the quotients are safe.
Decay large_decay(Float4 x);

[[gnu::always_inline]] inline Decay decay(Float4 x) {
  const Word4 is_large = x > 0.5F;
  const Decay small = small_decay(x);
  if (bits(is_large) == 0) return small;
  const Decay large = large_decay(x);
  return {select(is_large, large.kept, small.kept), select(is_large, large.first, small.first),
          select(is_large, large.second, small.second)};
}

}  // namespace sparkfield
