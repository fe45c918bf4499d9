// The life of one step.
#include "world/simulation.hpp"

#include <cmath>

#include "systems/emitter.hpp"
#include "systems/trail.hpp"

namespace sparkfield {

void Simulation::step(double dt, float lag) {
  for (Plays& plays : state.effects) needs_rehoming |= plays.wind_clocks(static_cast<float>(dt));
  rehome();
  forget_the_ended();
  // Wall times that are meant to be whole steps never quite are.
  const double travelled = state.slack < dt * (1 - 1e-5) ? std::max(state.slack, dt * 1e-6) : dt;
  state.slack = std::max(0.0, state.slack - travelled);
  state.step.pace = static_cast<float>(dt / travelled);
  state.step.dt = static_cast<float>(dt);
  state.step.time += state.step.dt;
  set_beat(state.step.dt);
  for (Plays& plays : state.effects) {
    plays.approach_targets(travelled);
    plays.publish(state.step);
  }
  if (state.level) state.level->approach_targets(travelled);
  plan_coasting(true);
  fading_lag_ = lag;
  step_particles();
  fading_lag_ = 0;
  step_morphs();
  for (Plays& plays : state.effects) plays.settle();
  if (state.level) state.level->settle();
  close_empty_plays();
}

void Simulation::for_each_tile_of(std::size_t effect, const Kind& kind, FunctionRef<void(const Tile&)> f) {
  state.particles.for_each_run([&](const Rows& run) {
    if (run.info().kind == State::kind_number(effect, kind)) for_each_tile(run, f);
  });
}

// A long step is divided, so that shorter ones after it still count their deaths in time.
void Simulation::set_beat(float dt) {
  state.beat = state.step.time;
  state.interval = dt / std::max(1.0F, std::ceil(dt * 60 - 0.01F));
}

std::optional<Drift> Simulation::drift_of(std::size_t effect, const Kind& kind) {
  PlayTable& plays = state.effects[effect].table;
  bool may_coast = kind.can_coast && !state.effects[effect].has_own_clocks() &&
                   plays.listeners(kind.index) == 0 && why_on_cpu(effect, kind) != nullptr;
  for (const UserSystem& system : systems) may_coast = may_coast && !system.takes(kind.components);
  program::Program* const program = may_coast ? kind.drift.program(plays) : nullptr;
  if (program == nullptr || program->code().varies()) return std::nullopt;
  program->prepare(plays.inputs());
  std::array<float, sizeof(Drift) / sizeof(float)> numbers;
  for (std::size_t k = 0; k < numbers.size(); ++k) numbers[k] = program->uniform_output(k);
  return std::bit_cast<Drift>(numbers);
}

void Simulation::plan_coasting(bool is_allowed) {
  bool any_is_due = false;
  for (std::size_t effect = 0; effect < state.effects.size(); ++effect) {
    Plays& plays = state.effects[effect];
    for (std::size_t kind = 0; kind < plays.coasting.size(); ++kind) {
      plays.coasting[kind].begin_step(is_allowed ? drift_of(effect, plays.effect->kinds[kind])
                                                 : std::nullopt);
      any_is_due |= plays.coasting[kind].is_due();
    }
  }
  if (!any_is_due) return;

  const auto catch_up = [&](const Rows& run) {
    // One tile can span the run, since this takes no work planes.
    const Tile tile = tile_of(run);
    const Coasting& coasting = state.plays_of(run).coasting[tile.kind.index];
    if (coasting.is_due()) succeeds(tile.run(tile.kind.catch_up, coasting.owed()));
  };
  for (ParticleSet* set : {&state.particles, &state.fading}) set->for_each_run(catch_up);
  for (Plays& plays : state.effects) {
    for (Coasting& coasting : plays.coasting) {
      if (coasting.is_due()) coasting.paid();
    }
  }
}

void Simulation::step_particles() {
  state.owed_at_most = capacity;
  run_user_systems(Phase::before_motion);
  const auto step_run = [&](const Rows& run) {
    Plays& plays = state.plays_of(run);
    for_each_tile(run, [&](const Tile& tile) {
      const Kind& kind = tile.kind;
      if (plays.has_jumped && kind.is_carried && kind.has(component::trail)) teleport_trails(tile);
      if (succeeds(plays.coasting[kind.index].is_coasting() ? tile.run(kind.coast)
                                                            : step_tile(tile, plays, false)))
        finish_step(tile, plays);
    });
  };
  // Packing goes first to last, so each of the two starts on what the other left in the cache.
  const std::span<Store> stores = state.particles.stores();
  for (std::size_t i = stores.size(); i-- != 0;) stores[i].for_each_run(step_run);
  step_pools();
  run_user_systems(Phase::after_motion);
  give_births();

  // The dead are dropped only now, so that the newborn can take their places.
  arrange();
  keep_populations(Refill::newborn);
  constexpr std::uint32_t steps_between_tidying = 4;
  if (++state.steps % steps_between_tidying == 0) state.particles.coalesce();
}

bool Simulation::step_tile(const Tile& tile, const Plays& plays, bool is_newborn) {
  const Kind& kind = tile.kind;
  if (kind.level_planes != 0) {
    if (!tile.run(kind.foresee[is_newborn ? 1 : 0])) return false;
    Level::clear_contacts(tile);
    if (state.level) state.level->find_contacts(tile, is_newborn);
  }
  const bool is_heard = tile.plays.listeners(kind.index) != 0 && !kind.type->colliders.empty();
  if (!tile.run(is_heard ? kind.heard[is_newborn ? 1 : 0] : is_newborn ? kind.first_step : kind.step))
    return false;
  if (is_heard) report(Event::Type::collision, tile, plays);
  return true;
}

void Simulation::report(Event::Type type, const Tile& tile, const Plays& plays) {
  if (tile.plays.listeners(tile.kind.index) != 0)
    succeeds(gather_events(type, tile, plays, state.step.time, events));
}

void Simulation::finish_step(const Tile& tile, Plays& plays) {
  if (tile.kind.has(component::trail)) {
    plays.for_each_clock(tile, state.step, [](const Tile& stretch, const Step& step) {
      if (step.dt > 0) record_trails(stretch, step);
    });
  }
  retire_dead(tile, plays);
  report(Event::Type::death, tile, plays);
  for (std::size_t source = 0; source < tile.kind.sources.size(); ++source) {
    succeeds(order_births(tile, source, plays.orders));
  }
}

void Simulation::run_user_system(const UserSystem& system, const Rows& rows) {
  if (!system.takes(rows.info().components)) return;
  leave_gpu();  // It may draw something of its own.
  const auto run_stretch = [&](const Tile& stretch, const Step& step) {
    if (step.dt == 0 && system.phase != Phase::birth) return;
    const SystemRun run(*this, stretch.rows, step.dt);
    system.run(run);
    run.clean_up();
  };
  state.plays_of(rows).for_each_clock(tile_of(rows), state.step, run_stretch);
}

// One system sees every run before the next sees any.
void Simulation::run_user_systems(Phase phase) {
  for (const UserSystem& system : systems) {
    if (system.phase == phase)
      state.particles.for_each_run([&](const Rows& rows) { run_user_system(system, rows); });
  }
}

}  // namespace sparkfield
