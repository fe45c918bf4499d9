// The part of a Simulation that ends particles and plays.
#include "world/census.hpp"
#include "world/simulation.hpp"

namespace sparkfield {

void Simulation::count_off(Play& play, const Kind& kind, std::uint32_t dead) {
  has_marks_ = true;
  state.live -= dead;
  state.stats.died += dead;
  if (kind.is_endless) play.endless -= dead;
  play.live -= dead;
  if (play.live == 0) emptied_.push_back(play.id);
}

bool Simulation::remove(const Rows& rows, std::uint32_t index) {
  if (!rows.remove(index)) return false;
  count_off(state.plays_of(rows).slots[words(rows.plane(component::play))[index]], state.kind_of(rows), 1);
  return true;
}

// One that a user's system has already removed loses its flag, and so its death bursts.
void Simulation::retire_dead(const Tile& tile, Plays& plays) {
  const Rows rows = tile.rows;
  std::array<std::uint16_t, tile_size> dead;
  std::uint32_t count = 0;
  tile.for_each_flagged(work::dead, [&](std::uint32_t i) {
    if (rows.remove(i)) {
      dead[count++] = static_cast<std::uint16_t>(i);
    } else {
      tile.clear_flag(work::dead, i);
    }
  });
  if (count == 0) return;
  // With one play, its slot is known without reads that would miss the cache.
  if (plays.slots.size() == 1) {
    count_off(plays.slots[0], tile.kind, count);
  } else {
    const Word* const slots = words(rows.plane(component::play));
    for (std::uint32_t k = 0; k < count; ++k) count_off(plays.slots[slots[dead[k]]], tile.kind, 1);
  }
  if (fading_lag_ > 0 && tile.kind.type->look) keep_fading(tile);
}

void Simulation::keep_fading(const Tile& tile) {
  const float* const age = tile.rows.plane(component::age);
  const float* const life = tile.rows.plane(component::life);
  // One whose clock runs fast may have been alive for longer. Packing hides the rest.
  const float lag = fading_lag_ * (tile.plays.is_always(field::rate, 1) ? 1 : limits::time_scale);
  std::array<std::uint16_t, tile_size> shown;
  std::uint32_t count = 0;
  tile.for_each_flagged(work::dead, [&](std::uint32_t i) {
    shown[count] = static_cast<std::uint16_t>(i);
    count += life == nullptr || age[i] - lag < life[i] ? 1 : 0;
  });
  if (count == 0) return;
  const Rows copies = state.fading.add(registry.layout, tile.rows.info(), count);
  if (copies.count != 0) gather(registry.layout, tile.rows, shown.data(), copies);
}

void Simulation::drop_fading() {
  state.is_gpu_fading = false;
  state.fading.remove_all();
  state.fading.coalesce();
}

void Simulation::arrange() {
  if (std::exchange(has_marks_, false)) state.particles.arrange();
}

// Finding one play's particles takes a walk through those of its effect. So they are only counted off
// here, and one sweep serves however many plays end before the particles are next needed.
void Simulation::end(std::size_t effect, std::size_t slot, bool endless_only) {
  Plays& plays = state.effects[effect];
  Play& play = plays.slots[slot];
  const std::uint32_t ended = endless_only ? play.endless : play.live;
  play.stopped = true;
  play.cleared |= !endless_only;
  play.endless = 0;
  play.live -= ended;
  state.live -= ended;
  state.stats.died += ended;
  state.unswept += ended;
  plays.needs_sweep = state.needs_sweep = true;
  // Until its last play is swept, an effect cannot be freed.
  if (state.unswept > state.live || (play.live == 0 && plays.playing() == 1)) sweep();
  emptied_.push_back(play.id);
  close_empty_plays();
}

void Simulation::sweep() {
  if (!std::exchange(state.needs_sweep, false)) return;
  const auto sweep_run = [&](const Rows& rows) {
    const Plays& plays = state.plays_of(rows);
    const bool is_endless = state.kind_of(rows).is_endless;
    const Word* const slots = words(rows.plane(component::play));
    for (std::uint32_t i = 0; i < rows.count && plays.needs_sweep; ++i) {
      if (plays.slots[slots[i]].has_ended(is_endless)) rows.remove(i);
    }
  };
  for (ParticleSet* set : {&state.particles, &state.fading, &parked_}) {
    set->for_each_run(sweep_run);
    set->arrange();
  }
  for (auto* pools : {&state.pools, &parked_pools_}) {
    for (gpu::Pool& pool : *pools) sweep(pool);
  }
  for (Plays& plays : state.effects) plays.needs_sweep = false;
  state.unswept = 0;
}

void Simulation::forget_the_ended() {
  sweep();
  drop_fading();
  close_empty_plays();
}

// A play can be empty for a moment, between an emitter's death and its children's birth.
void Simulation::close_empty_plays() {
  for (const PlayId id : emptied_) {
    Plays& plays = state.effects[effect_of(id)];
    const Play& play = plays.slots[slot_of(id)];
    if (play.live != 0 || play.finished) continue;
    plays.finish(slot_of(id));
    finished.push_back(id);
    state.retired.push_back(id);
  }
  emptied_.clear();

  if (state.needs_sweep || state.is_gpu_fading || !state.fading.stores().empty()) return;
  for (const PlayId id : state.retired) {
    Plays& plays = state.effects[effect_of(id)];
    plays.release(slot_of(id));
    if (plays.slots_taken() != 0) continue;
    close_pools(effect_of(id));
    plays = {};
  }
  state.retired.clear();
}

}  // namespace sparkfield
