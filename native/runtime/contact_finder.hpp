// A program cannot search hundreds of colliders. So before a tile's step, this finds the few planes that each
// particle's path may touch, and the step meets those.
#pragma once

#include "runtime/tile.hpp"

namespace sparkfield {

class ColliderSet;

// Fills a tile's planes of contacts, from the paths that its `predict` pass has left there, and runs
// `move`. False when memory has run out.
bool move_among(ColliderSet& colliders, const Tile& tile, const EntryPoint& move, bool is_newborn);
// Fills work::walls with the nearest surfaces, from the places and reaches that a probe has left there.
void find_walls(ColliderSet& colliders, const Tile& tile);

}  // namespace sparkfield
