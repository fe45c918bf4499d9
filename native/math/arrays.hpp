// Small vectors as plain arrays, for whatever is stored or handed over.
#pragma once

#include <array>

namespace sparkfield {

using Vec3 = std::array<float, 3>;
using Rgba = std::array<float, 4>;     // sRGB, straight alpha, 0 to 1.
using Matrix = std::array<float, 16>;  // Column-major.

}  // namespace sparkfield
