// The part of a Simulation that keeps kinds on a GPU. They are born here like any other, and stepped there.
#include <cmath>

#include "world/census.hpp"
#include "world/simulation.hpp"

namespace sparkfield {
namespace {

// A full world makes room by whole cohorts, so they are a small share of it.
constexpr std::uint32_t least_cohorts = 256;

gpu::Pool* find_pool(List<gpu::Pool>& pools, std::uint32_t kind_number) {
  for (gpu::Pool& pool : pools) {
    if (pool.kind_number == kind_number) return &pool;
  }
  return nullptr;
}

}  // namespace

const char* Simulation::why_on_cpu(std::size_t effect, const Kind& kind) {
  if (device_ == nullptr) return "the world has no GPU";
  if (const char* const why = state.effects[effect].effect->on_gpu(kind).why_not) return why;
  if (state.effects[effect].table.listeners(kind.index) != 0) return "it has a listener";
  if (state.effects[effect].has_own_clocks()) return "a play of it is paused, or has a time scale";
  if (kind.morphs && state.effects[effect].is_morphing) return "a play of it is morphing";
  for (const UserSystem& system : systems) {
    if (system.takes(kind.components)) return "a system takes it";
  }
  const gpu::Pool* const pool = find_pool(state.pools, State::kind_number(effect, kind));
  return pool != nullptr && pool->records == nullptr ? "the GPU refused it" : nullptr;
}

gpu::Pool* Simulation::pool_for(std::size_t effect, const Kind& kind) {
  if (why_on_cpu(effect, kind) != nullptr) return nullptr;
  gpu::Pool* pool = find_pool(state.pools, State::kind_number(effect, kind));
  if (pool == nullptr) {
    gpu::Passes& passes = *state.effects[effect].effect->on_gpu(kind).passes;
    pool = &state.pools.emplace_back(State::kind_number(effect, kind), &passes, device_->open(passes));
  }
  return pool->records != nullptr ? pool : nullptr;
}

bool Simulation::send(gpu::Pool& pool, const Rows& rows, const float* steps_dead) {
  const gpu::Newcomers when{.now = state.step.time,
                            .beat = state.beat,
                            .interval = state.interval,
                            .largest_cohort = std::max(1U, capacity / least_cohorts)};
  return pool.take(rows, steps_dead, when, cohorts_);
}

std::uint32_t Simulation::bear_on_gpu(gpu::Pool& pool, const Wave::Part& part, std::uint32_t left,
                                      LitterCursor& cursor) {
  Plays& plays = state.effects[part.effect];
  const Kind& kind = *part.source->target;
  pool.records->reserve(left);  // If that is too many, as many are born as fit.
  const Rows rows = nursery_.add(registry.layout, {kind.components}, std::min(left, tile_size));
  while (left != 0 && succeeds(rows.count != 0)) {
    Tile tile{rows.slice(0, left), kind, plays.table, workspace};
    LitterCursor next = cursor;
    const bool is_born = bear(tile, *part.source, plays.orders.queue(*part.source), next) &&
                         tile.run(kind.settle) && tile.run(kind.first_step);
    if (!succeeds(is_born)) break;
    std::array<float, tile_size> steps_dead;
    each_vector(tile.rows.count, [&](std::size_t i) { store(&steps_dead[i], Float4(0)); });
    tile.for_each_flagged(work::dead, [&](std::uint32_t i) { steps_dead[i] = 1; });
    if (!send(pool, tile.rows, steps_dead.data())) break;

    cursor = next;
    left -= tile.rows.count;
    state.live += tile.rows.count;
    state.stats.born += tile.rows.count;
    const Word* const slots = words(rows.plane(component::play));
    tile.for_each_flagged(work::dead, [&](std::uint32_t i) { count_deaths(pool, slots[i], 1); });
  }
  nursery_.remove_all();
  return left;
}

void Simulation::count_deaths(const gpu::Pool& pool, std::uint32_t slot, std::uint32_t count) {
  if (count == 0) return;
  state.is_gpu_fading |= fading_lag_ > 0;
  count_off(state.effects[pool.effect()].slots[slot], state.kind_of(pool), count);
}

void Simulation::step_pools() {
  constexpr std::uint32_t steps_between_tidying = 4;
  for (gpu::Pool& pool : state.pools) {
    gpu::Ledger& ledger = pool.ledger;
    if (ledger.stored() == 0) continue;
    if (ledger.live() == 0 || state.steps % steps_between_tidying == 0) ledger.drop_spent();
    pool.records->step(ledger.spans(), state.effects[pool.effect()].table);
    ledger.close_gaps();
    ledger.expire(state.step.time - state.step.dt, state.step.time,
                  [&](std::uint32_t slot, std::uint32_t count) { count_deaths(pool, slot, count); });
  }
}

void Simulation::sweep(gpu::Pool& pool) {
  const Plays& plays = state.effects[pool.effect()];
  if (!plays.needs_sweep) return;
  const bool is_endless = state.kind_of(pool).is_endless;
  pool.ledger.drop([&](const gpu::Cohort& cohort) {
    return cohort.play < plays.slots.size() && plays.slots[cohort.play].has_ended(is_endless);
  });
}

void Simulation::take_surplus(gpu::Pool& pool) {
  pool.ledger.drop([&](const gpu::Cohort& cohort) {
    if (cohort.live == 0) return false;
    Play& play = state.effects[pool.effect()].slots[cohort.play];
    if (play.quota == 0) return false;
    play.quota -= std::min(play.quota, cohort.live);
    room_ += cohort.live;
    count_deaths(pool, cohort.play, cohort.live);
    return true;
  });
}

void Simulation::take_in(gpu::Pool& prewarmed) {
  gpu::Pool* const pool = find_pool(state.pools, prewarmed.kind_number);
  if (pool == nullptr) {
    state.pools.emplace_back(std::move(prewarmed));
  } else if (pool->records != nullptr && prewarmed.records != nullptr &&
             pool->records->append(*prewarmed.records)) {
    pool->ledger.add(prewarmed.ledger);
    device_->close(prewarmed.records);
  } else {
    bring_home(prewarmed);
  }
}

bool Simulation::fetch(const gpu::Pool& pool, ParticleSet& set, bool moves_them) {
  const Kind& kind = state.kind_of(pool);
  const std::span<const gpu::Cohort> cohorts = pool.ledger.cohorts();
  List<std::uint32_t> unfetched;
  for (const gpu::Cohort& cohort : cohorts) unfetched.push_back(cohort.live);
  const Run like{kind.components, pool.kind_number, 0, kind.order};
  const bool is_whole = pool.fetch(set, registry.layout, like, unfetched, state.serial);
  // These died early, or went with a lost context.
  for (std::size_t k = 0; k < cohorts.size() && moves_them; ++k)
    count_deaths(pool, cohorts[k].play, unfetched[k]);
  return is_whole;
}

bool Simulation::fetch_for_reading() {
  bool is_whole = true;
  for (const gpu::Pool& pool : state.pools) is_whole = is_whole && fetch(pool, state.fetched, false);
  return is_whole;
}

void Simulation::bring_home(gpu::Pool& pool) {
  succeeds(fetch(pool, state.particles, true));
  if (pool.records != nullptr) device_->close(pool.records);
}

void Simulation::close_pools(std::optional<std::size_t> effect) {
  state.pools.erase_if([&](const gpu::Pool& pool) {
    const bool closes = !effect || pool.effect() == effect;
    if (closes && pool.records != nullptr) device_->close(pool.records);
    return closes;
  });
}

void Simulation::upload_pools() {
  needs_rehoming = true;
  if (device_ == nullptr) return;
  for (gpu::Pool& pool : state.pools) {
    pool.records = device_->open(*pool.passes);
    if (pool.records != nullptr && !pool.upload()) device_->close(std::exchange(pool.records, nullptr));
  }
}

void Simulation::set_gpu(gpu::Device* device) {
  sweep();
  for (gpu::Pool& pool : state.pools) bring_home(pool);
  state.pools.clear();
  leave_gpu();
  device_ = device;
  needs_rehoming = true;
  rehome();
  forget_the_ended();
}

void Simulation::rehome() {
  if (!std::exchange(needs_rehoming, false) || (device_ == nullptr && state.pools.empty())) return;
  sweep();
  plan_coasting(false);
  // First, while each pool is still in its place.
  for (gpu::Pool& pool : state.pools) {
    if (why_on_cpu(pool.effect(), state.kind_of(pool)) == nullptr) continue;
    bring_home(pool);
    pool.passes = nullptr;
  }
  state.pools.erase_if([](const gpu::Pool& pool) { return pool.passes == nullptr; });

  static constexpr std::array<float, tile_size> all_alive{};
  Census census;
  for (const Census::Group& group : census.take(state)) {
    gpu::Pool* const pool = group.count != 0 ? pool_for(group.effect, *group.kind) : nullptr;
    if (pool == nullptr) continue;
    census.for_each_tile(group, workspace, [&](const Tile& tile, std::size_t /*before*/) {
      if (!send(*pool, tile.rows, all_alive.data())) return;
      for (std::uint32_t i = 0; i < tile.rows.count; ++i) tile.rows.remove(i);
    });
  }
  state.particles.arrange();
}

}  // namespace sparkfield
