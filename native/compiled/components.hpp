#pragma once

#include "base/limits.hpp"
#include "ecs/store.hpp"

namespace sparkfield::component {

inline constexpr std::uint32_t samples_per_trail = 8;
inline constexpr std::uint32_t extra_sizes = 8;

// The built-in components. The user's own follow them.
enum : Component {
  age,       // Seconds since birth.
  life,      // Seconds in all. Endless particles lack it.
  position,  // In the world.
  velocity,  // Particles that nothing can move lack it.
  rotation,  // Radians.
  spin,      // Radians a second.
  size,      // The factors of the size that are fixed at birth.
  color,     // Likewise, as RGBA bytes.
  previous,  // The position a step ago, where the velocity does not tell it.
  play,      // The slot of its play, among those of its effect.
  key,       // The root of its random draws.
  generation,
  ribbon_id,  // Its emitter's key, for a ribbon through that emitter's particles.
  dead_for,   // Seconds. Only what is kept for its trail has it.
  // A ring of past positions, in pieces, so that a short trail stores no more than it needs.
  trail,
  // Whatever else a kind's programs store: variables, timers, draws. These have 1, 2, 4 and more planes,
  // so that any number of planes is some set of them.
  extra = trail + limits::trail_points / samples_per_trail,
  first_custom = extra + extra_sizes,
};

inline Layout built_in_layout() {
  Layout layout(first_custom, 1);
  layout[position] = layout[velocity] = layout[previous] = 3;
  std::fill(&layout[trail], &layout[extra], 3 * samples_per_trail);
  for (std::uint32_t k = 0; k < extra_sizes; ++k) layout[extra + k] = static_cast<std::uint8_t>(1U << k);
  return layout;
}

}  // namespace sparkfield::component
