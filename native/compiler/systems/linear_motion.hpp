// The exact solution of dv/dt = a - c v - k (p - p0) over a time t, where a is the acceleration at p0:
//   p(t) = p0 + v reach + a fall        v(t) = v kept + a reach
// `reach` is the response to a unit of velocity, `fall` its integral and `kept` its slope.
#pragma once

#include "effect/term.hpp"

namespace sparkfield {

struct LinearMotion {
  Number kept, reach, fall;

  static LinearMotion solve(Number drag, Number stiffness, Number time);
};

}  // namespace sparkfield
