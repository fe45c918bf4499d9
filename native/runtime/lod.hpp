#pragma once

#include "runtime/playing_effect.hpp"

namespace sparkfield {

// Before a step: thins the plays of an effect by their distances from the viewer, and has the farthest sleep.
void apply_lod(WorldContext& world, PlayingEffect& playing);

}  // namespace sparkfield
