// One effect in one world: its plays, their spawn queue, and a pool for each kind.
#pragma once

#include "runtime/compute/compute_pool.hpp"
#include "runtime/cpu/dead_trails.hpp"
#include "runtime/morphs.hpp"
#include "runtime/plays/plays.hpp"
#include "runtime/pool_holder.hpp"
#include "runtime/spawn/spawn_queue.hpp"
#include "runtime/world_context.hpp"

namespace sparkfield {

class PlayingEffect {
 public:
  PlayingEffect(EffectHandle handle, std::size_t place, std::uint32_t capacity);

  // Ends a play's particles: all, or the endless ones.
  void end(WorldContext& world, std::size_t slot, bool endless_only);
  // Removes a play's particles, and has it ready to start again at this time on the world's clock.
  void rewind(WorldContext& world, std::size_t slot, double time);
  // Reports the plays that have lost their last particle, and frees their slots if no particle names them.
  void close_empty_plays(WorldContext& world);
  // Frees the slots of all finished plays, at the cost of the fading particles.
  void forget_the_ended(WorldContext& world);
  // These two are as a pool or its holder has them, for each kind.
  void arrange();
  void follow_gpu(WorldContext& world);
  // For a world whose origin has moved there.
  void shift(WorldContext& world, const Vec3& origin);

  // At most so many of a kind are read. That leaves out what is `computed`.
  std::uint32_t count(const Kind& kind, const Selection& selection) const;
  // As Pool::read, but for what has ended and is still stored.
  bool read(const PoolContext& context, const Selection& selection, TileReader reader) const;
  // Valid until the next call.
  Selection without_the_ended(const PoolContext& context, Selection selection) const;

  // As Pool::copy.
  std::unique_ptr<PlayingEffect> copy(gpu::Device* device) const;
  std::size_t bytes() const;

  const EffectHandle effect;
  const std::size_t place;  // In its plays' ids.
  Plays plays;
  SpawnQueue spawns;
  List<PoolHolder> pools;  // By kind.
  ComputePool computed;
  Morphs morphs;
  DeadTrails dead_trails;

 private:
  void sweep(WorldContext& world);

  bool needs_sweep_ = false;
  std::uint32_t unswept_ = 0;
};

}  // namespace sparkfield
