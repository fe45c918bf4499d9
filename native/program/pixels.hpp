// What only a shader can do: pass a value from its vertices to its pixels, take slopes and read textures.
#pragma once

#include "program/number3.hpp"

namespace sparkfield::program {

struct Number2 {
  Number x, y;
};

Number2 operator+(Number2 a, Number2 b);
Number2 operator-(Number2 a, Number2 b);
Number2 operator*(Number2 a, Number2 b);
Number2 operator*(Number2 a, Number k);
Number dot(Number2 a, Number2 b);
Number length(Number2 a);

// A vertex's value, as it reaches a pixel. What is worked out from it is then worked out for each pixel. A
// value that meets a pixel's needs no such call.
Number interpolated(Number x);
Number2 interpolated(Number2 point);
Number3 interpolated(const Number3& v);

// Of a value that is the same at all the vertices of a particle, and must be so at its pixels too, as for a
// hash or a comparison. Interpolating can change the last few bits, so this gives up the last six.
Number held_constant(Number x);

// How a value changes from one pixel to the next, along the screen's axes. The sign of y differs by API.
Number2 slope_of(Number x);
struct Slopes {
  Number2 along_x, along_y;
};
Slopes slopes_of(Number2 point);

using Texel = std::array<Number, 4>;
// These take the level of detail from the slopes of `point`, from the caller, or from other slopes.
Texel read_texture(std::uint32_t texture, Number2 point);
Texel read_texture(std::uint32_t texture, Number2 point, Number level);
Texel read_texture(std::uint32_t texture, Number2 point, const Slopes& slopes);
// `point` is from 0 to 1 across the viewport, with y up, however the target lies in its texture.
Texel read_screen(std::uint32_t texture, Number2 point);

}  // namespace sparkfield::program
