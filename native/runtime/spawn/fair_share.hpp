// How a full world shares its budget among plays: those that hold least are served first.
#pragma once

#include "runtime/world_context.hpp"

namespace sparkfield {

// What is free alone would leave a newcomer nothing beside a play whose particles live long. So a play is
// owed half of a fair share, and those above a whole one give up the difference. This ends those particles,
// adds them to `budget`, cuts the requests down to the sum, and gives the sum. The rest count as dropped.
std::uint32_t share_fairly(WorldContext& world, SpawnPass& pass, std::uint32_t budget);

}  // namespace sparkfield
