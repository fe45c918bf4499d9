// Our own sine, because each platform's library rounds differently. Angles are in whole turns.
#pragma once

#include "math/simd.hpp"

namespace sparkfield {

inline constexpr float tau = 6.28318530717958647692F;
inline constexpr float turns_per_degree = 1.0F / 360;

// Folds onto the quarter turn either side of zero, where six Taylor terms are within 1e-7.
[[gnu::always_inline]] inline Float4 sin_turns(Float4 turns) {
  const Float4 near = turns - round(turns);
  const Float4 x = max(min(near, 0.5F - near), -0.5F - near) * tau;
  const Float4 xx = x * x;
  Float4 sum = xx * (-1.0F / 39916800) + 1.0F / 362880;
  sum = sum * xx - 1.0F / 5040;
  sum = sum * xx + 1.0F / 120;
  sum = sum * xx - 1.0F / 6;
  return x + x * xx * sum;
}

inline Float4 cos_turns(Float4 turns) { return sin_turns(turns + 0.25F); }

}  // namespace sparkfield
