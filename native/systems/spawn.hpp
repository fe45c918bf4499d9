#pragma once

#include "systems/litter.hpp"
#include "systems/tile.hpp"

namespace sparkfield {

// How far the births of a queue of litters have got.
struct LitterCursor {
  std::size_t litter = 0;
  std::uint32_t born = 0;
};

// Fills in every component of a tile that was just added, from the next births of `litters`, and
// sets its `dt` to each one's share of the step. The caller holds a Scratch for as long as the tile.
void spawn(Tile& tile, const Source& source, std::span<const Litter> litters, LitterCursor& cursor,
           std::uint32_t first_serial);

}  // namespace sparkfield
