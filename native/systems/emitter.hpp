// Turns what a step has found due into orders.
#pragma once

#include "systems/litter.hpp"

namespace sparkfield {

// Orders the births of one source, for a tile that has just taken its step. False when memory has run out.
bool order_births(const Tile& tile, std::size_t source, Orders& orders);

// Has the first particle of a tile fire a source once, now: `count` particles, or else its usual number.
bool order_now(const Tile& tile, std::size_t source, std::optional<float> count, Orders& orders);
// Orders what a population lacks, from particle `i`. `number` tells one refill from the next.
void order_refill(const Tile& tile, std::uint32_t i, std::size_t index, float count, std::uint32_t number,
                  Orders& orders);

}  // namespace sparkfield
