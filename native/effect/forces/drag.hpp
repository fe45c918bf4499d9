#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Drag {
  static constexpr const char* type = "drag";
  static constexpr About about = "Slows a particle to the speed of the world's wind.";
  Value rate = 1;

  void describe(Fields& f) {
    f.value("rate", rate, rule::size, "How fast speed is lost: dv/dt = -rate * v.");
  }

  // dv/dt = rate * (wind - v)
  void act(Motion& m) const {
    m.steady = m.steady + m.wind * m(rate);
    m.drag = m.drag + m(rate);
  }
};

}  // namespace sparkfield
