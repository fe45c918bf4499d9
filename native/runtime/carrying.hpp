// A collider that jumps can take along what lies on it, as the elements of a page that scrolls must.
#pragma once

#include "runtime/collider_set.hpp"
#include "runtime/world_context.hpp"
namespace sparkfield {

// What counts as lying on a collider: the particles that can hit it, are this near its bounds, and no faster.
struct Load {
  float reach, speed;
};

struct ColliderJump {
  ColliderSet::Transform from, to;
  Box own_bounds;
  std::uint32_t layers;
};

// A particle goes with one collider at most, so all of a frame's jumps must come in one call.
void carry_loads(WorldContext& world, std::span<const ColliderJump> jumps, const Load& load);
}  // namespace sparkfield
