#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Turbulence {
  static constexpr const char* type = "turbulence";
  static constexpr About about = "Stirs particles with drifting eddies (curl noise).";
  static constexpr std::uint8_t stages = kick;
  Value strength = 1;
  Value size = 1;
  float speed = 0.5F;

  void describe(Fields& f) {
    f.value("strength", strength, rule::any, "About the typical acceleration.");
    f.value("size", size, {1e-3F, limits::magnitude}, "The width of an eddy.");
    f.number("speed", speed, rule::size, "How fast the pattern changes, in eddies a second.");
  }
};

}  // namespace sparkfield
