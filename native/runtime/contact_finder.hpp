// A program cannot search hundreds of colliders. So before a tile's step, this finds the few planes that each
// particle's path may touch, and the step meets those.
#pragma once

#include "runtime/tile.hpp"

namespace sparkfield {

class ColliderSet;

// Fills a tile's planes of contacts, from the paths that its `predict` pass has left there.
void find_contacts(ColliderSet& colliders, const Tile& tile, bool is_newborn);

}  // namespace sparkfield
