// Our own sine, because each platform's library rounds differently. N is a Float4 or a symbolic number.
#pragma once

#include <array>

namespace sparkfield {

inline constexpr float tau = 6.28318530717958647692F;
inline constexpr float turns_per_degree = 1.0F / 360;

// Folds onto the quarter turn either side of zero. There the polynomial is the closest of its degree,
// within 1e-8, among those that reach exactly 1.
template <class N>
N sin_turns(N turns) {
  const N near = turns - round(turns);
  const N x = max(min(near, 0.5F - near), -0.5F - near);
  const N xx = x * x;
  N sum = xx * 39.7598271F - 76.5811726F;
  sum = sum * xx + 81.6024764F;
  sum = sum * xx - 41.3416806F;
  return x * (sum * xx + tau);
}

template <class N>
N cos_turns(N turns) {
  return sin_turns(turns + 0.25F);
}

// x, y, z and w of a turn about x, then y, then z.
template <class N>
std::array<N, 4> quaternion_from_degrees(const std::array<N, 3>& degrees) {
  std::array<N, 6> waves;
  for (std::size_t k = 0; k < waves.size(); ++k) {
    const N half = degrees[k / 2] * (turns_per_degree / 2);
    waves[k] = sin_turns(k % 2 == 0 ? half : half + 0.25F);
  }
  const auto [sx, cx, sy, cy, sz, cz] = waves;
  return {sx * cy * cz - cx * sy * sz, cx * sy * cz + sx * cy * sz, cx * cy * sz - sx * sy * cz,
          cx * cy * cz + sx * sy * sz};
}

}  // namespace sparkfield
