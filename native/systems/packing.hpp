// Kernels that write a tile as instance data. Each may write up to three particles past the tile.
// `lag` is how far the picture is behind the step, in seconds.
#pragma once

#include "systems/tile.hpp"

namespace sparkfield {

// x, y, z and the phase of life.
void pack_positions(const Tile& tile, float lag, float* out);
// x, y, z. It writes one float further.
void pack_vectors(std::size_t count, const Lanes3& vectors, float* out);
// The stored size and the chosen factors, scaled by the play.
void pack_sizes(const Tile& tile, std::uint8_t when, float* out);
void pack_colors(const Tile& tile, std::uint8_t when, float* out);
void pack_rotations(const Tile& tile, float lag, float* out);
// `heads` is what pack_positions wrote.
void pack_trails(const Tile& tile, float lag, const float* heads, float* out);

}  // namespace sparkfield
