// The small functions that shading systems share.
#pragma once

#include <optional>

#include "effect/term.hpp"
#include "program/functions.hpp"
#include "program/pixels.hpp"
#include "program/placement.hpp"

namespace sparkfield::shading {

using program::Basis;
using program::Number2;

Number fract(Number x);
Number smoothstep(Number low, Number high, Number x);
// Of a whole number. Unlike `modulo` it holds where a GPU's division is a little off.
Number wrap_whole(Number whole, Number period);
// Of a base that is not negative.
Number power(Number base, Number exponent);

Number3 splat(Number x);
Number3 operator*(const Number3& a, const Number3& b);
Number3 min(const Number3& a, Number most);
// A vector of no length stays so.
Number3 unit(const Number3& a);
Number peak(const Number3& a);

Number3 rgb_of(const Color& color);
Color color_of(const Number3& rgb, Number alpha);
Color operator*(const Color& a, const Color& b);
Color mix(const Color& a, const Color& b, Number t);
Number3 to_linear(const Number3& srgb);
Number3 to_srgb(const Number3& light);

// Smooth value noise from 0 to 1, with features one unit apart. With a period, it repeats along x.
Number noise(Number2 point, std::optional<Number> period = {});

}  // namespace sparkfield::shading
