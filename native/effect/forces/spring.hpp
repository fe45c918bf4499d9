#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Spring {
  static constexpr const char* type = "spring";
  static constexpr About about = "Draws each particle back to its home.";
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

  // dv/dt = stiffness * (home - p) - damping * v
  void act(Motion& m) const {
    m.pull = m.pull + ((home ? m(*home) : m.birthplace) - m.position) * m(stiffness);
    m.stiffness = m.stiffness + m(stiffness);
    m.drag = m.drag + m(damping);
  }
};

}  // namespace sparkfield
