// Here time is the unit, with x = c t and y = k t^2. The equation's integral gives
//   kept = 1 - x reach - y fall
#include "compiler/systems/linear_motion.hpp"

#include "program/functions.hpp"

namespace sparkfield {
namespace {

LinearMotion choose(Truth is_large, const LinearMotion& large, const LinearMotion& small) {
  return {rarely(is_large, large.kept, small.kept), rarely(is_large, large.reach, small.reach),
          rarely(is_large, large.fall, small.fall)};
}

// With no spring, kept = exp(-x), reach = (1 - kept) / x and fall = (1 - reach) / x. Those quotients
// cancel badly near 0, so there `fall` comes from its series, and the others from it.
LinearMotion decay(Number x) {
  Number fall = 1.0F / 40320;
  for (const float factorial : {5040.0F, 720.0F, 120.0F, 24.0F, 6.0F, 2.0F}) fall = 1 / factorial - x * fall;
  const Number reach = 1 - x * fall;
  // Past 40 it is nothing beside 1, yet not denormal.
  const Number kept = exp(-min(x, 40));
  const Number far_reach = (1 - kept) / x;
  return choose(x > 0.5F, {kept, far_reach, (1 - far_reach) / x}, {1 - x * reach, reach, fall});
}

// The response's derivatives at 0 are 1, -x, and then each from the last two by the equation.
LinearMotion swing_series(Number x, Number y) {
  Number before;
  Number derivative = 1;
  LinearMotion sum;
  float factorial = 1;
  for (int order = 1; order <= 9; ++order) {
    factorial *= static_cast<float>(order);
    sum.reach = sum.reach + derivative * (1 / factorial);
    sum.fall = sum.fall + derivative * (1 / (factorial * static_cast<float>(order + 1)));
    before = std::exchange(derivative, -(x * derivative + y * before));
  }
  sum.kept = 1 - x * sum.reach - y * sum.fall;
  return sum;
}

// Solves a tiny part of the time, and doubles that again and again. One form then serves a spring that
// swings, one that creeps, and all between.
LinearMotion swing(Number x, Number y) {
  constexpr int doublings = 24;
  constexpr float part = 1.0F / (1 << doublings);
  Number part_x = min(x, 4e6F) * part;
  Number part_y = y * (part * part);
  LinearMotion m = swing_series(part_x, part_y);
  for (int k = 0; k < doublings; ++k) {
    const Number returned = part_y * m.fall;
    m.fall = (m.fall * (2 - returned) + m.reach * m.reach) * 0.25F;
    m.reach = m.reach * (1 - part_x * m.reach * 0.5F - returned);
    part_x = part_x * 2;
    part_y = part_y * 4;
  }
  m.kept = 1 - part_x * m.reach - part_y * m.fall;
  return choose((x > 0.5F) | (y > 0.25F), m, swing_series(x, y));
}

}  // namespace

LinearMotion LinearMotion::solve(Number drag, Number stiffness, Number time) {
  const LinearMotion m =
      stiffness.is_zero() ? decay(drag * time) : swing(drag * time, stiffness * time * time);
  return {m.kept, m.reach * time, m.fall * (time * time)};
}

}  // namespace sparkfield
