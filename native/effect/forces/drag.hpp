#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Drag {
  static constexpr const char* type = "drag";
  static constexpr About about = "Slows a particle to the speed of the world's wind.";
  static constexpr std::uint8_t stages = linear;
  Value rate = 1;

  void describe(Fields& f) {
    f.value("rate", rate, rule::size, "How fast speed is lost: dv/dt = -rate * v.");
  }
};

}  // namespace sparkfield
