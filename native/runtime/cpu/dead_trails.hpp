// The trails of an effect's dead particles, which stay until they have run out.
#pragma once

#include <memory>
#include <span>

#include "ecs/particle_set.hpp"
#include "runtime/pool.hpp"

namespace sparkfield {

class PlayingEffect;
struct WorldContext;

// A particle is kept as it died, and only its trail goes on. It is in no pool and in no count of particles,
// but its play does not finish before it is gone.
class DeadTrails {
 public:
  DeadTrails() = default;
  DeadTrails(const DeadTrails& other);
  DeadTrails& operator=(DeadTrails&&) = default;

  void add(const PoolContext& context, const Tile& tile, std::span<const std::uint16_t> indices,
           float dead_for);
  // Takes those of a tile that its step has just ended.
  void add_dead(const PoolContext& context, const Tile& tile);
  // Takes all those of a play that is being stopped.
  void add_stopped(const PoolContext& context, std::size_t slot);
  // Before the pools' step.
  void step(WorldContext& world, PlayingEffect& playing);
  // Removes those of the plays that were cleared.
  void sweep(PlayingEffect& playing);

  std::uint32_t count() const { return count_; }
  std::uint32_t count(const Kind& kind) const;
  void read(const PoolContext& context, FunctionRef<void(Tile&)> f) const;
  // Makes the packed positions of such a tile those of its trails' heads, for a picture `lag` behind the
  // step.
  static void place_heads(const PoolContext& context, const Tile& tile, float lag, float* heads);
  std::size_t bytes() const;

 private:
  List<std::unique_ptr<ParticleSet>> by_kind_;
  std::uint32_t count_ = 0;
};

}  // namespace sparkfield
