#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct SpeedLimit {
  static constexpr const char* type = "speedLimit";
  static constexpr About about = "Caps a particle's speed.";
  static constexpr std::uint8_t stages = kick | constrain;
  Value speed = 1;

  void describe(Fields& f) {
    f.value("speed", speed, rule::size, About("The highest speed, in units a second.").required());
  }
};

}  // namespace sparkfield
