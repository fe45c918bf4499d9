// The transforms of one step. Each does nothing to a tile that lacks its components.
#pragma once

#include "systems/coasting.hpp"
#include "systems/litter.hpp"
#include "systems/tile.hpp"

namespace sparkfield {

void age_particles(Tile& tile);
void remember_positions(Tile& tile);
// Moves the particles as their plays have moved since the last step.
void carry_particles(Tile& tile);
// Forces, motion and collisions.
void move_particles(Tile& tile, Coasting& coasting);
// Holds velocities to a speed far past any that can be drawn, so that they stay finite.
void hold_speed(Tile& tile);
void spin_particles(Tile& tile, Lanes dt);
void record_trails(Tile& tile);
// Orders the births that are due, and ends the particles that live only to emit.
void run_emitters(Tile& tile, Orders& orders);

}  // namespace sparkfield
