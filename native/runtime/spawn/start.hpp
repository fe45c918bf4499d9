// The births that calls ask for.
#pragma once

#include "runtime/effects.hpp"

namespace sparkfield {

std::uint32_t next_root_key(WorldContext& world);

// Adds a play's start particle, at the time of `world.step`.
void start_play(WorldContext& world, PlayingEffect& playing, std::size_t slot);

// Fires each timed emission of a play's start type once, now.
void emit_now(WorldContext& world, PlayingEffect& playing, std::size_t slot, std::optional<float> count);

}  // namespace sparkfield
