// Turns what a step has found due into spawn requests. `source` is a place in the tile's kind.
#pragma once

#include "runtime/spawn/spawn_queue.hpp"

namespace sparkfield {

// For a tile that has just taken its step. False when memory has run out.
bool request_due(const Tile& tile, std::size_t source, SpawnQueue& queue);
// Has the first particle of a tile fire once, now: `count` particles, or else its usual number.
bool request_now(const Tile& tile, std::size_t source, std::optional<float> count, SpawnQueue& queue);
// What a population lacks, from particle `i`. `number` tells one refill from the next.
void request_refill(const Tile& tile, std::uint32_t i, std::size_t source, float count, std::uint32_t number,
                    SpawnQueue& queue);

}  // namespace sparkfield
