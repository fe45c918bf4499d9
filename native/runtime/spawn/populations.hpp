// Keeps populations at their number, and in the view.
#pragma once

#include "runtime/effects.hpp"

namespace sparkfield {

enum class Refill : std::uint8_t { newborn, at_any_age };

// Of all the plays of these effects, or of the one in a slot.
void keep_populations(WorldContext& world, EffectSpan effects, Refill refill,
                      std::optional<std::size_t> only = {});

// Follows a change of the view's size at once, since a world that is paused or stilled takes no step.
void refit_populations(WorldContext& world, const View& old);

}  // namespace sparkfield
