// Smooth random fields, with features about one unit across.
#pragma once

#include "program/number3.hpp"

namespace sparkfield::program {

// They repeat after this many units, so a scrolling offset can wrap and keep its precision.
inline constexpr std::uint32_t noise_period = 256;

// From -1 to 1.
Number value_noise(const Number3& point, Bits seed);
// A field with no divergence, so that it stirs particles without bunching them. Its mean length is
// `strength`.
Number3 curl_noise(const Number3& point, Bits seed, Number strength = 1);

}  // namespace sparkfield::program
