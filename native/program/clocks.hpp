// A 32-bit clock moves in steps of 0.06 s after a week. What repeats need not: it takes only the clock's
// place within a period.
#pragma once

#include "program/number.hpp"

namespace sparkfield::program {

// Says that a number grows without end, and what its rounding has lost.
void declare_clock(Number rounded, Number remainder);

// `x`, less some whole periods once a clock in it has grown large. It keeps its sign. Only sums and multiples
// of a clock are seen through: any other `x` comes back as it is.
Number within_period(Number x, Number period);

}  // namespace sparkfield::program
