// A trail is a ring of past positions, sampled at whole multiples of an interval of world time. So
// the clock alone says which slot is the newest, and recording writes one slot.
#pragma once

#include "runtime/tile.hpp"

namespace sparkfield {

// The slot of the newest sample at a time of its play, and how old that is.
std::pair<std::uint32_t, float> newest_sample(const Kind& kind, double time);

// Each of the rest takes a tile whose kind has a trail.
// Puts the whole trail at the birthplace, which is the previous position of the newborn.
void start_trails(const Tile& tile);
// Takes the trails along with their plays' teleports, so that none shows a way that was never travelled.
void teleport_trails(const Tile& tile);
// Takes the samples that fall within the step.
void record_trails(const Tile& tile, const Step& step);
// Likewise, of particles that have stood still.
void hold_trails(const Tile& tile, const Step& step);

// `heads` are the packed positions, `lag` behind the step. It may write three particles past the tile.
void pack_trails(const Tile& tile, const Step& step, float lag, const float* heads, float* out);

}  // namespace sparkfield
