#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Vortex {
  static constexpr const char* type = "vortex";
  static constexpr About about = "Whirls particles about an axis.";
  Vector center{};
  Vector axis{0, 1, 0};
  Value pull{};
  Value swirl{};
  Value lift{};
  Value falloff{};

  void describe(Fields& f) {
    f.vector("center", center, rule::any, "A point on the axis.");
    f.vector("axis", axis, rule::direction, "The direction of the axis.");
    f.value("pull", pull, rule::any, "Acceleration toward the axis.");
    f.value("swirl", swirl, rule::any, "Acceleration around the axis, anticlockwise as seen from its tip.");
    f.value("lift", lift, rule::any, "Acceleration along the axis.");
    f.value("falloff", falloff, rule::size,
            "Weakens all three at a distance r from the axis, by 1 / (1 + falloff * r^2).");
  }

  void act(Motion& m) const {
    const Number3 up = unit_or_up(m(axis));
    const Number3 from_center = m.position - m(center);
    const Number3 from_axis = from_center - up * dot(from_center, up);
    const Number squared = dot(from_axis, from_axis);
    const Number weakening = 1 + m(falloff) * squared;
    const Number3 whirl = cross(up * m(swirl), from_axis) - from_axis * m(pull);
    m.acceleration = m.acceleration + whirl * (1 / ((sqrt(squared) + program::tiny) * weakening)) +
                     up * (m(lift) / weakening);
  }
};

}  // namespace sparkfield
