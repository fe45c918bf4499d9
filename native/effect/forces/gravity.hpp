#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Gravity {
  static constexpr const char* type = "gravity";
  static constexpr About about = "A steady acceleration. It keeps its direction when the effect is turned.";
  Vector acceleration{0, -9.8F, 0};

  void describe(Fields& f) { f.vector("acceleration", acceleration, rule::any, "Units a second squared."); }

  void act(Motion& m) const { m.steady = m.steady + m(acceleration) * m.scale; }
};

}  // namespace sparkfield
