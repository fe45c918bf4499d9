// The births that calls ask for.
#pragma once

#include "runtime/effects.hpp"
#include "runtime/spawn/emit_options.hpp"

namespace sparkfield {

std::uint32_t next_root_key(WorldContext& world, Play& play);

// Adds a play's start particle, at the time of `world.step`.
void start_play(WorldContext& world, PlayingEffect& playing, std::size_t slot);

// Fires each timed emission of a play's start type once, now.
void emit_now(WorldContext& world, PlayingEffect& playing, std::size_t slot, std::optional<float> count,
              EmitOptions options);

}  // namespace sparkfield
