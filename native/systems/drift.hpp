#pragma once

#include "effect/value.hpp"
#include "math/vec3x4.hpp"

namespace sparkfield {

// The sum of a kind's linear forces: three accelerations and the drag.
using LinearSums = std::array<Lanes, 4>;

// What some time under linear forces does to all the particles that share them:
//   p <- p + reach v + fall        v <- kept v + gain
struct Drift {
  float kept = 1;
  float reach = 0;
  float seconds = 0;
  Vec3 gain{};
  Vec3 fall{};

  // None of the sums varies.
  static Drift over(float dt, const LinearSums& sums);
  bool is_none() const { return reach == 0; }
  Drift then(const Drift& next) const;
  Drift inverse() const;
  void apply(std::size_t count, Planes3 position, Planes3 velocity) const;
};

// Drag would leave velocities denormal, which some processors take a hundred times longer over.
// Adding this and taking it away again rounds them off, and changes no value that matters.
inline constexpr float flush = 1e-18F;

}  // namespace sparkfield
