#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct SpeedScale {
  static constexpr const char* type = "speedScale";
  static constexpr About about =
      "Multiplies a particle's speed, most often by a curve over its life. What it takes away it can give "
      "back.";
  Value factor = 1;

  void describe(Fields& f) {
    f.value(
        "factor", factor, {0, 1000},
        About("Its speed, as a multiple of what its birth and the other forces would give it.").required());
  }

  void act(Motion& m) const { m.speed_factor = m(factor) * m.speed_factor.value_or(1); }
};

}  // namespace sparkfield
