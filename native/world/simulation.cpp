// The life of one step.
#include "world/simulation.hpp"

#include "systems/systems.hpp"

namespace sparkfield {
namespace {

void apply_drift(Tile& tile, const Drift& drift) {
  drift.apply(tile.count, tile.edit3(component::position), tile.edit3(component::velocity));
  spin_particles(tile, drift.seconds);
}

}  // namespace

void Simulation::step(float dt, std::uint32_t steps_left) {
  state.step.dt = dt;
  state.step.time += dt;
  for (Plays& plays : state.effects) plays.approach_targets(steps_left);
  plan_coasting(true);
  transform_all(true);
  for (Plays& plays : state.effects) plays.settle_all(steps_left == 1);
  close_empty_plays();
}

void Simulation::plan_coasting(bool is_allowed) {
  bool any_is_due = false;
  for (Plays& plays : state.effects) {
    for (std::size_t kind = 0; kind < plays.coasting.size(); ++kind) {
      const Kind& info = plays.effect->kinds[kind];
      bool may_coast = is_allowed && can_coast(info);
      for (const UserSystem& system : systems) may_coast = may_coast && !system.takes(info.components);
      plays.coasting[kind].begin_step(may_coast, plays.table, state.step);
      any_is_due |= plays.coasting[kind].is_due();
    }
  }
  if (!any_is_due) return;

  state.particles.for_each_run([&](const Rows& run) {
    Plays& plays = state.plays_of(run);
    const Kind& kind = state.kind_of(run);
    const Coasting& coasting = plays.coasting[kind.index];
    if (!coasting.is_due()) return;
    // One tile can span the run, since this takes no scratch planes.
    Tile tile(run, kind, plays.table, state.step);
    apply_drift(tile, coasting.owed());
  });
  for (Plays& plays : state.effects) {
    for (Coasting& coasting : plays.coasting) {
      if (coasting.is_due()) coasting.paid();
    }
  }
}

void Simulation::transform_all(bool may_carry) {
  run_user_systems(Phase::before_motion);
  const auto transform_run = [&](const Rows& run) {
    Plays& plays = state.plays_of(run);
    const Kind& kind = state.kind_of(run);
    for (std::uint32_t first = 0; first < run.count; first += tile_size) {
      Tile tile(run.slice(first, tile_size), kind, plays.table, state.step);
      if (!plays.coasting[kind.index].is_coasting()) {
        tile.position = tile.edit3(component::position);
        tile.velocity = tile.edit3(component::velocity);
      }
      transform(tile, plays, may_carry && plays.has_moved);
    }
  };
  // Packing goes first to last, so each of the two starts on what the other left in the cache.
  const std::span<Store> stores = state.particles.stores();
  for (std::size_t i = stores.size(); i-- != 0;) stores[i].for_each_run(transform_run);
  run_user_systems(Phase::after_motion);
  give_births();

  // The dead are dropped only now, so that the newborn can take their places.
  state.particles.arrange();
  constexpr std::uint32_t steps_between_tidying = 4;
  if (++state.steps % steps_between_tidying == 0) state.particles.coalesce();
}

// A tile passes through all the systems while it is in the cache. So do the newborn, for the part of
// the step that they have lived.
void Simulation::transform(Tile& tile, Plays& plays, bool carry) {
  age_particles(tile);
  remember_positions(tile);
  if (carry) carry_particles(tile);
  if (tile.position) {
    Coasting& coasting = plays.coasting[tile.kind.index];
    move_particles(tile, coasting);
    spin_particles(tile, tile.dt);
    // Only the newborn get here while a drift is owed.
    if (!coasting.owed().is_none()) apply_drift(tile, coasting.owed().inverse());
  }
  record_trails(tile);
  run_emitters(tile, plays.orders);
  tile.dead.for_each(tile.count, [&](std::size_t i) { retire(tile.rows, plays, tile.play, i); });
}

void Simulation::retire(const Rows& rows, Plays& plays, const Word* slots, std::uint32_t index) {
  if (!rows.remove(index)) return;
  --state.live;
  ++state.stats.died;
  // With one play, its slot is known without a read that would miss the cache.
  Play& play = plays.slots[plays.slots.size() == 1 ? 0 : slots[index]];
  if (--play.live == 0) emptied_.push_back(play.id);
}

void Simulation::remove(const Rows& rows, std::uint32_t index) {
  retire(rows, state.plays_of(rows), words(rows.plane(component::play)), index);
}

void Simulation::run_user_systems(Phase phase, const Rows& rows) {
  for (const UserSystem& system : systems) {
    if (system.phase == phase && system.takes(rows.info().components)) system.run(SystemRun(*this, rows));
  }
}

// One system sees every run before the next sees any.
void Simulation::run_user_systems(Phase phase) {
  for (const UserSystem& system : systems) {
    if (system.phase != phase) continue;
    state.particles.for_each_run([&](const Rows& rows) {
      if (system.takes(rows.info().components)) system.run(SystemRun(*this, rows));
    });
  }
}

void Simulation::end(std::size_t effect, std::size_t slot, bool endless_only) {
  Plays& plays = state.effects[effect];
  plays.slots[slot].stopped = true;
  state.particles.for_each_run([&](const Rows& rows) {
    if (&state.plays_of(rows) != &plays || (endless_only && !state.kind_of(rows).is_endless)) return;
    const Word* const slots = words(rows.plane(component::play));
    for (std::uint32_t i = 0; i < rows.count; ++i) {
      if (slots[i] == slot) retire(rows, plays, slots, i);
    }
  });
  state.particles.arrange();
  close_empty_plays();
}

// A play can be empty for a moment, between an emitter's death and its children's birth.
void Simulation::close_empty_plays() {
  for (const PlayId id : emptied_) {
    Plays& plays = state.effects[effect_of(id)];
    const std::size_t slot = slot_of(id);
    if (slot >= plays.slots.size() || plays.slots[slot].id != id || plays.slots[slot].live != 0) continue;
    finished.push_back(id);
    plays.close(slot);
    if (plays.count() == 0) plays = {};
  }
  emptied_.clear();
}

}  // namespace sparkfield
