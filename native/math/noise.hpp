#pragma once

#include "math/vec3x4.hpp"

namespace sparkfield {

// The noise repeats after this many cells, so a scrolling offset can wrap and keep its precision.
inline constexpr std::uint32_t noise_period = 256;

// A smooth field with no divergence, so that it stirs particles without bunching them. Its eddies
// are about one unit across, and its mean length is about 1.
Vec3x4 curl_noise(Vec3x4 point, std::uint32_t seed);

}  // namespace sparkfield
