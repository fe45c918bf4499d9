#pragma once

#include "runtime/effects.hpp"

namespace sparkfield {

// Gives birth to all that these effects have asked for, as far as the budget goes, and then arranges their
// pools. `skipped_kinds` is by kind: those are only counted, as born and as dead.
void spawn_requested(WorldContext& world, EffectSpan effects,
                     std::span<const std::uint8_t> skipped_kinds = {});

}  // namespace sparkfield
