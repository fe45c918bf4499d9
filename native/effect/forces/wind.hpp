#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Wind {
  static constexpr const char* type = "wind";
  static constexpr About about = "Carries a particle along with moving air.";
  static constexpr std::uint8_t stages = linear;
  Vector velocity{};
  Value rate = 1;

  void describe(Fields& f) {
    f.vector("velocity", velocity, rule::any,
             About("The velocity of the air. It keeps its direction when the effect is turned.").required());
    f.value("rate", rate, rule::size, "How fast a particle takes it on: dv/dt = rate * (velocity - v).");
  }
};

}  // namespace sparkfield
