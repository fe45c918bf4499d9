#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct SpeedLimit {
  static constexpr const char* type = "speedLimit";
  static constexpr About about = "Caps a particle's speed.";
  Value speed = 1;
  std::optional<Value> damping{};

  void describe(Fields& f) {
    f.value("speed", speed, rule::size, About("The highest speed, in units a second.").required());
    f.value("damping", damping, rule::size,
            "How fast speed above the limit is lost, as with drag. Without it, all is lost at once.");
  }

  void act(Motion& m) const {
    if (damping) return m.brakes.push_back({m(speed), m(*damping)});
    m.top_speed = min(m(speed), m.top_speed.value_or(m(speed)));
  }
};

}  // namespace sparkfield
