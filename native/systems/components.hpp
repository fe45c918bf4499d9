#pragma once

#include "ecs/store.hpp"
#include "effect/limits.hpp"

namespace sparkfield::component {

inline constexpr std::uint32_t samples_per_trail = 8;

// The built-in components. The user's own follow them.
enum : Component {
  age,           // Seconds since birth.
  life,          // Seconds in all. Endless particles lack it.
  position,      // In the world.
  velocity,      // Particles that nothing can move lack it.
  acceleration,  // Gravity that was drawn at birth.
  previous,      // The position a step ago, where the velocity does not tell it.
  home,          // The birthplace in the play's frame, for a spring.
  rotation,      // Radians.
  spin,          // Radians a second.
  size,          // The factors of the size that were drawn at birth.
  color,         // Likewise, as RGBA bytes.
  play,          // The slot of its play, among those of its effect.
  serial,        // Its number in the order of births: the root of its random draws.
  generation,
  // A ring of past positions, in pieces, so that a short trail stores no more than it needs.
  trail,
  // For each timed emission: how much is left until the next birth, and how many bursts were fired.
  emitter = trail + limits::trail_points / samples_per_trail,
  first_custom = emitter + limits::emissions,
};

inline Layout built_in_layout() {
  Layout layout(first_custom, 1);
  std::fill(&layout[position], &layout[rotation], 3);
  std::fill(&layout[trail], &layout[emitter], 3 * samples_per_trail);
  std::fill(layout.begin() + emitter, layout.end(), 2);
  return layout;
}

}  // namespace sparkfield::component
