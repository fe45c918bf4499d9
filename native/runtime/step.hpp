#pragma once

#include "runtime/effects.hpp"

namespace sparkfield {

// Whether a play or a collider has yet to reach its target.
bool is_anything_moving(const WorldContext& world);

// Moves the clock on, and all with it.
void take_steps(WorldContext& world, Clock& clock, const Clock::Plan& plan);

// The part of a step that a prewarm takes too.
void step_particles(WorldContext& world, EffectSpan effects,
                    std::span<const std::uint8_t> skipped_kinds = {});

}  // namespace sparkfield
