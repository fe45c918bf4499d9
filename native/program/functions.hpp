// The functions that are built from the basic operations, so that every back end has the same ones.
// Angles are in radians. Each follows IEEE 754 at the ends of its range, and passes NaN on. A value that only
// a shader knows takes the GPU's own sine, exponential and logarithm, since no CPU has to agree with it.
#pragma once

#include "program/number.hpp"

namespace sparkfield::program {

// 1 for 0 and above, and otherwise -1.
Number side_of(Number x);
Truth is_finite(Number x);
// Uniform in [0, 1). Neighbouring keys give unrelated numbers.
Number draw(Bits key);
// Likewise, for a cell of a grid.
Number hash_cell(Bits column, Bits row);

// What the rounding of x * y loses.
Number product_error(Number x, Number y);
// x - y * floor(x / y), with no rounding of that product.
Number reduce_exactly(Number x, Number y);
// It has the sign of `y`, and is always nearer to 0 than that.
Number modulo(Number x, Number y);

// The fraction of `x`, but 1 for a whole number above 0: the end of a repeat, and not the start of the next.
Number repeated(Number x);

Number sin(Number x);
Number cos(Number x);
Number atan2(Number y, Number x);
Number exp2(Number x);
Number exp(Number x);
Number log2(Number x);
// A negative base needs a whole exponent.
Number pow(Number base, Number exponent);

}  // namespace sparkfield::program
