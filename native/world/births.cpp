// The part of a Simulation that turns orders into particles.
#include "math/random.hpp"
#include "systems/trail.hpp"
#include "world/simulation.hpp"

namespace sparkfield {

std::uint32_t Simulation::next_root_key() { return derive_key(~state.step.seed, state.roots++); }

// The newborn may emit too, so this goes on in waves. Those that die in the step of their birth give
// no room back, which bounds the work of a chain reaction by the capacity.
void Simulation::give_births() {
  room_ = capacity - state.live;
  for (double demand = gather_wave(); !wave_.parts.empty(); demand = gather_wave()) {
    if (demand > room_) {
      count_demands(state, wave_);
      make_room();
      share_room(state, wave_, room_);
    }
    for (const Wave::Part& part : wave_.parts) give_births(part);
  }
}

// Returns how many births the wave asks for.
double Simulation::gather_wave() {
  wave_.parts.clear();
  double demand = 0;
  for (std::size_t effect = 0; effect < state.effects.size(); ++effect) {
    Plays& plays = state.effects[effect];
    if (!plays.orders.take_news()) continue;
    state.stats.dropped += plays.orders.take_dropped();
    ran_out_of_memory |= plays.orders.take_out_of_memory();
    for (const Source* source : plays.effect->sources) {
      List<Litter>& litters = plays.orders.queue(*source).litters;
      if (litters.empty()) continue;
      wave_.parts.push_back({effect, source, litters.size()});
      const Kind& kind = *source->target;
      const bool is_gone_by_then = prewarm_left_ > 0 && prewarm_left_ > lifetimes_[kind.index];
      for (Litter& litter : litters) {
        if (is_gone_by_then) {
          state.stats.born += litter.count;
          state.stats.died += litter.count;
        }
        if (is_gone_by_then || (kind.is_endless && plays.slots[litter.play].stopped)) litter.count = 0;
        demand += litter.count;
      }
    }
  }
  return demand;
}

// Emitters are ended only where nothing else is left, as in a chain reaction, and a start particle never.
void Simulation::make_room() {
  if (!find_surplus(state, wave_, capacity, room_)) return;
  sweep();
  for (auto* pools : {&parked_pools_, &state.pools}) {
    for (gpu::Pool& pool : *pools) take_surplus(pool);
  }
  for (const bool emits : {false, true}) {
    const auto take_from_run = [&](const Rows& rows) {
      Plays& plays = state.plays_of(rows);
      const Kind& kind = state.kind_of(rows);
      if (kind.is_root || kind.sources.empty() == emits) return;
      const Word* const slots = words(rows.plane(component::play));
      for (std::uint32_t i = 0; i < rows.count; ++i) {
        Play& play = plays.slots[slots[i]];
        if (play.quota == 0 || !remove(rows, i)) continue;
        --play.quota;
        ++room_;
      }
    };
    for (ParticleSet* set : {&parked_, &state.particles}) set->for_each_run(take_from_run);
  }
  parked_.arrange();
}

void Simulation::give_births(const Wave::Part& part) {
  Plays& plays = state.effects[part.effect];
  Queue& queue = plays.orders.queue(*part.source);
  const Kind& kind = *part.source->target;
  const auto credit = [&](const Litter& litter, std::uint32_t count) {
    plays.slots[litter.play].live += count;
    if (kind.is_endless) plays.slots[litter.play].endless += count;
  };
  std::uint32_t left = 0;
  for (const Litter& litter : std::span(queue.litters).first(part.litters)) {
    credit(litter, litter.count);
    if (part.source->emission->on != Emission::On::stream) plays.slots[litter.play].extent.lasts = -1;
    left += litter.count;
  }
  room_ -= left;

  LitterCursor cursor;
  gpu::Pool* const pool = left != 0 ? pool_for(part.effect, kind) : nullptr;
  left = pool != nullptr ? bear_on_gpu(*pool, part, left, cursor) : bear_on_cpu(part, left, cursor);

  state.stats.dropped += left;
  for (; left != 0 && cursor.litter < part.litters; cursor = {cursor.litter + 1, 0}) {
    const Litter& litter = queue.litters[cursor.litter];
    credit(litter, cursor.born - litter.count);
    if (plays.slots[litter.play].live == 0) emptied_.push_back(plays.slots[litter.play].id);
  }
  // The newborn may meanwhile have ordered more.
  const std::size_t width = part.source->inherited.size();
  std::copy(queue.heritage.data() + part.litters * width,
            queue.heritage.data() + queue.litters.size() * width, queue.heritage.data());
  queue.litters.erase(queue.litters.begin(),
                      queue.litters.begin() + static_cast<std::ptrdiff_t>(part.litters));
}

std::uint32_t Simulation::bear_on_cpu(const Wave::Part& part, std::uint32_t left, LitterCursor& cursor) {
  Plays& plays = state.effects[part.effect];
  const Queue& queue = plays.orders.queue(*part.source);
  const Kind& kind = *part.source->target;
  const Run like{kind.components, State::kind_number(part.effect, kind), 0, kind.order};
  while (left != 0) {
    Tile tile{state.particles.add(registry.layout, like, std::min(left, tile_size)), kind, plays.table,
              workspace};
    if (!succeeds(tile.rows.count != 0)) break;
    state.live += tile.rows.count;
    state.stats.born += tile.rows.count;
    left -= tile.rows.count;
    if (!succeeds(bear(tile, *part.source, queue, cursor))) {
      for (std::uint32_t i = 0; i < tile.rows.count; ++i) remove(tile.rows, i);
      continue;
    }
    for (const UserSystem& system : systems) {
      if (system.phase == Phase::birth) run_user_system(system, tile.rows);
    }
    succeeds(tile.run(kind.settle));
    if (kind.has(component::trail)) start_trails(tile);
    // They pass through the systems for the part of the step that they have lived.
    report(Event::Type::birth, tile, plays);
    if (kind.is_root || !succeeds(step_tile(tile, plays, true))) continue;
    const Drift& owed = plays.coasting[kind.index].owed();
    if (!owed.is_none()) succeeds(tile.run(kind.catch_up, owed.inverse()));
    finish_step(tile, plays);
  }
  return left;
}

bool Simulation::bear(Tile& tile, const Source& source, const Queue& queue, LitterCursor& cursor) {
  tile.source = &source;
  unfold(tile, queue, cursor);
  if (float* const serial = tile.rows.plane(component::serial)) {
    const Word4 first = lane_numbers() + state.serial;
    each_vector(tile.rows.count,
                [&](std::size_t i) { store(serial + i, first + static_cast<std::uint32_t>(i)); });
    state.serial += tile.rows.count;
  }
  return tile.run(source.launch) && tile.run(tile.kind.start);
}

}  // namespace sparkfield
