#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Wind {
  static constexpr const char* type = "wind";
  static constexpr About about = "Carries a particle along with moving air.";
  Vector velocity{};
  Value rate = 1;

  void describe(Fields& f) {
    f.vector("velocity", velocity, rule::any,
             About("The velocity of the air. It keeps its direction when the effect is turned.").required());
    f.value("rate", rate, rule::size, "How fast a particle takes it on: dv/dt = rate * (velocity - v).");
  }

  // dv/dt = rate * (velocity - v)
  void act(Motion& m) const {
    m.steady = m.steady + m(velocity) * (m(rate) * m.scale);
    m.drag = m.drag + m(rate);
  }
};

}  // namespace sparkfield
