// Cuts the steps of an effect's kinds into passes, wherever a sum must be whole before the step can go on.
#pragma once

#include "compiler/outline.hpp"

namespace sparkfield {

// It also has their steps read the results.
Result<NeighborPlan> plan_neighbors(std::span<KindDraft> kinds);

}  // namespace sparkfield
