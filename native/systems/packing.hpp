// Kernels that write a tile as instance data. Each may write up to three particles past the tile.
// `lag` is how far the picture is behind the step, in seconds.
#pragma once

#include "systems/drift.hpp"
#include "systems/tile.hpp"

namespace sparkfield {

// x, y, z and the phase of life.
void pack_positions(const Tile& tile, const Drift& owed, float lag, float* out);
// x, y, z at the last step, and one float further. `positions` may be null.
void pack_motion(const Tile& tile, const Drift& owed, float* positions, float* velocities);
// The stored size and the chosen factors, scaled by the play.
void pack_sizes(const Tile& tile, std::uint8_t when, float* out);
void pack_colors(const Tile& tile, std::uint8_t when, float* out);
void pack_rotations(const Tile& tile, float lag, float* out);
// `heads` is what pack_positions wrote.
void pack_trails(const Tile& tile, float lag, const float* heads, float* out);

}  // namespace sparkfield
