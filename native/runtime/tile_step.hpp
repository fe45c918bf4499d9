// What a step does to one tile on the CPU. The newborn of every pool take their first step this way.
#pragma once

#include "runtime/pool_context.hpp"

namespace sparkfield {

// Runs the step program. False when memory has run out.
bool move_tile(const PoolContext& context, const Tile& tile, bool is_newborn);
// What follows that: trails, deaths, and the requests of emitters. It leaves work::dead set for those that it
// ended.
void finish_tile(const PoolContext& context, const Tile& tile);

}  // namespace sparkfield
