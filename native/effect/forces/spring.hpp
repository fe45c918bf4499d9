#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Spring {
  static constexpr const char* type = "spring";
  static constexpr About about = "Draws each particle back to its home.";
  static constexpr std::uint8_t stages = kick;
  Value stiffness = 10;
  Value damping = 2;
  std::optional<Vector> home{};

  void describe(Fields& f) {
    f.value("stiffness", stiffness, rule::size, "Acceleration for each unit of distance from home.");
    f.value("damping", damping, rule::size,
            "How fast the swinging dies down. 2 * sqrt(stiffness) returns with no overshoot.");
    f.vector("home", home, rule::any,
             "One home for all. Without it, each particle's home is where it was born.");
  }
};

}  // namespace sparkfield
