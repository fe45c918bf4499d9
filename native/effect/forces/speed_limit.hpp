#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct SpeedLimit {
  static constexpr const char* type = "speedLimit";
  static constexpr About about = "Caps a particle's speed.";
  Value speed = 1;

  void describe(Fields& f) {
    f.value("speed", speed, rule::size, About("The highest speed, in units a second.").required());
  }

  void act(Motion& m) const { m.top_speed = min(m(speed), m.top_speed.value_or(m(speed))); }
};

}  // namespace sparkfield
