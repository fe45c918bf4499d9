#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Attractor {
  static constexpr const char* type = "attractor";
  static constexpr About about = "Pulls particles toward a point, or pushes them away.";
  Vector center{};
  Value strength = 1;
  Value falloff{};
  Value radius{};
  Value kill_radius{};

  void describe(Fields& f) {
    f.vector("center", center, rule::any, "The point.");
    f.value("strength", strength, rule::any, "Acceleration toward the point. A negative one repels.");
    f.value("falloff", falloff, rule::size, "Weakens it at a distance r, by 1 / (1 + falloff * r^2).");
    f.value("radius", radius, rule::size, "The distance at which it has faded to nothing. 0 is no limit.");
    f.value("killRadius", kill_radius, rule::size, "Particles nearer than this die.");
  }

  void act(Motion& m) const {
    const Number3 inward = m(center) - m.position;
    const Number squared = dot(inward, inward);
    const Number distance = sqrt(squared);
    const Number fade = select(m(radius) > 0, max(0, 1 - distance * (1 / m(radius))), 1);
    const Number weakening = (distance + program::tiny) * (1 + m(falloff) * squared);
    m.acceleration = m.acceleration + inward * (m(strength) * fade / weakening);
    if (!m(kill_radius).is_zero()) m.sinks.push_back({m(center), m(kill_radius)});
  }
};

}  // namespace sparkfield
