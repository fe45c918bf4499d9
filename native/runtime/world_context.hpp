#pragma once

#include "runtime/budget.hpp"
#include "runtime/clock.hpp"
#include "runtime/environment.hpp"
#include "runtime/workspace.hpp"

namespace sparkfield {

namespace compute {
class Queue;
}
namespace gpu {
class Device;
}
class ColliderSet;
class Effects;
class EventQueue;
class UserSystems;

// How many random numbers a world has handed out.
struct RandomCounts {
  std::uint32_t roots = 0;  // As the keys of start particles.
  std::uint32_t draws = 0;  // To user systems.
};

// The parts of a world, lent for one call. The arguments of that call have been checked.
struct WorldContext {
  Effects& effects;
  const Environment& environment;
  Budget& budget;
  ColliderSet& colliders;
  RandomCounts& random;
  Workspace& workspace;
  UserSystems& systems;
  EventQueue& events;
  gpu::Device* gpu;
  compute::Queue* compute;  // It has at most one of these two.
  Step step;                // The one being taken, or else the last.
  bool is_prewarm = false;
  std::size_t prewarmed_slot = 0;
  bool ran_out_of_memory = false;

  bool succeeds(bool had_memory) {
    ran_out_of_memory |= !had_memory;
    return had_memory;
  }
};

}  // namespace sparkfield
