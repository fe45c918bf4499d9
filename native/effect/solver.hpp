// For a force that is too stiff for one push a step, and so takes its particles through the step itself.
#pragma once

#include "base/list.hpp"
#include "effect/term.hpp"

namespace sparkfield {

// The surface of a collider or an edge, as the particle's centre meets it. It is open where
// dot(position, normal) >= level. It only bears what presses on it: a hit is left to the collider.
struct Wall {
  Number3 normal;
  Number level;
  Number friction;
};

// A particle at some moment of its step.
struct Body {
  Number3 position, velocity;
  Number spin;           // Radians a second, about z.
  Number3 acceleration;  // The mean of all the other forces.
  List<Wall> walls{};

  // Moves on at its velocity, less what that would take into a wall. Gives the sum of the normals that it
  // met.
  Number3 glide(Number seconds) {
    Number3 met;
    for (const auto& [normal, level, friction] : walls) {
      const Number height = dot(position, normal) - level;
      const Number stopped = -dot(velocity, normal) - max(0, height) * (1 / seconds);
      const Truth meets = stopped > 0;
      const Number3 sliding = velocity - normal * dot(velocity, normal);
      const Number3 rubbed = sliding * min(1, friction * stopped / (length(sliding) + program::tiny));
      velocity = rarely(meets, velocity + normal * stopped - rubbed, velocity);
      met = rarely(meets, met + normal, met);
    }
    position = position + velocity * seconds;
    return met;
  }
};

}  // namespace sparkfield
