#pragma once

#include "ecs/particle_set.hpp"
#include "systems/tile.hpp"
#include "world/gpu/pool.hpp"
#include "world/level.hpp"
#include "world/plays.hpp"

namespace sparkfield {

// Doubles, because a rate of 1e9 soon drops more than an integer holds.
struct Stats {
  double born = 0;
  double died = 0;
  double dropped = 0;  // Births that did not fit.
};

// Everything that a step reads or writes. It is plain data, so a copy of it is a snapshot, once the
// pools of the copy are saved.
struct State {
  ParticleSet particles;
  // Those that died in the last step, but after the moment that the picture shows. They are only drawn.
  ParticleSet fading;
  List<gpu::Pool> pools;
  bool is_gpu_fading = false;
  ParticleSet fetched;  // Copies of the particles in pools, while they are being read.
  // When the last step outside a prewarm ended, and an interval that divides it. See gpu::Newcomers.
  double beat = 0;
  float interval = 0;
  List<Plays> effects;
  std::optional<Level> level;         // From the first collider on.
  List<std::uint16_t> drawing_order;  // Of `effects`, as they began to play.
  List<PlayId> retired;               // Finished plays whose slots are still to be freed.
  Step step;                          // The last one taken, with the wind and density for the next.
  double lag = 0;                     // How far the picture is behind the last step, in seconds.
  // The wall time that moving plays have yet to make up for. See Plays::approach_targets.
  double slack = 0;
  float time_scale = 1;
  std::uint32_t live = 0;
  std::uint32_t owed_at_most =
      limits::capacity;       // To any play of a full world, as last found in this step. See room.hpp.
  std::uint32_t unswept = 0;  // Particles that are ended, but still stored.
  bool needs_sweep = false;
  std::uint32_t serial = 0;  // Of the next birth.
  std::uint32_t roots = 0;   // Keys given to start particles.
  std::uint32_t draws = 0;   // Random numbers given to user systems.
  std::uint32_t steps = 0;
  Stats stats;

  // A run's kind number is its effect's place in `effects`, then the kind's place in the effect.
  static std::uint32_t kind_number(std::size_t effect, const Kind& kind) {
    return static_cast<std::uint32_t>(effect << 16U) | kind.index;
  }
  bool is_playing(PlayId id) const {
    if (effect_of(id) >= effects.size()) return false;
    const List<Play>& slots = effects[effect_of(id)].slots;
    return slot_of(id) < slots.size() && slots[slot_of(id)].id == id && slots[slot_of(id)].live != 0;
  }
  Plays& plays_of(const Rows& rows) { return effects[rows.info().kind >> 16U]; }
  const Kind& kind_of(const Rows& rows) { return plays_of(rows).effect->kinds[rows.info().kind & 0xffffU]; }
  const Kind& kind_of(const gpu::Pool& pool) const {
    return effects[pool.effect()].effect->kinds[pool.kind_index()];
  }
  std::size_t bytes() const {
    std::size_t total =
        particles.bytes() + fading.bytes() + (level ? level->size() * Level::bytes_a_collider : 0);
    for (const Plays& plays : effects) total += plays.bytes();
    for (const gpu::Pool& pool : pools) total += pool.ledger.bytes() + pool.saved.size() * sizeof(float);
    return total;
  }
};

}  // namespace sparkfield
