#pragma once

#include "effect/force.hpp"
#include "program/noise.hpp"

namespace sparkfield {

struct Turbulence {
  static constexpr const char* type = "turbulence";
  static constexpr About about = "Stirs particles with drifting eddies (curl noise).";
  Value strength = 1;
  Value size = 1;
  float speed = 0.5F;

  void describe(Fields& f) {
    f.value("strength", strength, rule::any, "About the typical acceleration.");
    f.value("size", size, {1e-3F, limits::magnitude}, "The width of an eddy.");
    f.number("speed", speed, rule::size, "How fast the pattern changes, in eddies a second.");
  }

  void act(Motion& m) const {
    // The field drifts askew to its waves. Wrapping the epoch's part keeps it smooth after any time.
    const auto drift = [&](float share) {
      const Number periods = program::uniform(speed, &speed) * (share / program::noise_period);
      const Number past = m.epoch * periods;
      const Number now = past - floor(past) + m.time_in_epoch * periods;
      return (now - floor(now)) * program::noise_period;
    };
    const Number3 point = m.position * (1 / m(size)) + Number3{drift(0.48F), drift(-0.64F), drift(0.6F)};
    m.acceleration = m.acceleration + curl_noise(point, m.seed, m(strength));
  }
};

}  // namespace sparkfield
