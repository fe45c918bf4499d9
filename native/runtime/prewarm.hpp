#pragma once

#include "runtime/effects.hpp"

namespace sparkfield {

// Starts a play as it would be `seconds` on, in steps of `longest_step` at most.
void start_prewarmed(WorldContext& world, PlayingEffect& playing, std::size_t slot, float seconds,
                     float longest_step);

// Starts a play again, with the same random numbers, as it would be `seconds` on.
void seek(WorldContext& world, PlayingEffect& playing, std::size_t slot, float seconds, float step);

}  // namespace sparkfield
