#pragma once

#include "runtime/collider_set.hpp"
#include "runtime/effects.hpp"

namespace sparkfield {

// Everything that a step reads or writes, and so all that a snapshot holds.
struct State {
  Clock clock;
  Environment environment;
  Budget budget;
  RandomCounts random{};
  ColliderSet colliders{};
  Effects effects{};

  // See Pool::copy. Nothing when memory has run out.
  std::optional<State> copy(gpu::Device* gpu) const {
    if (!has_memory_for(colliders.size() * ColliderSet::bytes_a_collider + effects.bytes())) return {};
    std::optional<Effects> copied = effects.copy(gpu);
    if (!copied) return {};
    return State{clock, environment, budget, random, colliders, std::move(*copied)};
  }
};

}  // namespace sparkfield
