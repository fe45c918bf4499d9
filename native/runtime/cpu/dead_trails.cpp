#include "runtime/cpu/dead_trails.hpp"

#include <numeric>

#include "program/number3.hpp"
#include "runtime/cpu/trails.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield {

DeadTrails::DeadTrails(const DeadTrails& other) : count_(other.count_) {
  for (const std::unique_ptr<ParticleSet>& set : other.by_kind_)
    by_kind_.push_back(set ? std::make_unique<ParticleSet>(*set) : nullptr);
}

void DeadTrails::add(const PoolContext& context, const Tile& tile, std::span<const std::uint16_t> indices,
                     float dead_for) {
  by_kind_.resize(context.playing.pools.size());
  std::unique_ptr<ParticleSet>& set = by_kind_[context.kind.index];
  if (!set) {
    ComponentSet components = context.kind.components;
    components.insert(component::dead_for);
    set = std::make_unique<ParticleSet>(context.layout(), components, context.kind.order);
  }
  // Brief lives with long trails would otherwise hold any amount of memory.
  indices = indices.first(std::min<std::size_t>(indices.size(), context.world.budget.capacity() - count_));
  while (!indices.empty()) {
    const Rows rows = set->add(static_cast<std::uint32_t>(indices.size()));
    if (rows.count == 0) return;
    rows.gather_from(tile.rows, indices.data());
    std::fill_n(rows.plane(component::dead_for), rows.count, dead_for);
    for (const Word slot : std::span(words(rows.plane(component::play)), rows.count))
      ++context.plays()[slot].dead_trails;
    count_ += rows.count;
    indices = indices.subspan(rows.count);
  }
}

void DeadTrails::add_dead(const PoolContext& context, const Tile& tile) {
  if (context.world.is_prewarm) return;
  const bool fades_out = context.kind.look->curves.fades_out();
  const float* const age = tile.rows.plane(component::age);
  const float* const life = tile.rows.plane(component::life);

  std::array<std::uint16_t, tile_size> visible;
  std::size_t count = 0;
  tile.for_each_flagged(work::dead, [&](std::uint32_t i) {
    visible[count] = static_cast<std::uint16_t>(i);
    count += fades_out && life != nullptr && life[i] < age[i] * life_margin ? 0 : 1;
  });
  if (count != 0) add(context, tile, std::span(visible).first(count), 0);
}

void DeadTrails::add_stopped(const PoolContext& context, std::size_t slot) {
  std::array<std::uint16_t, tile_size> all;
  std::iota(all.begin(), all.end(), 0);
  context.playing.read(context, {.only = slot}, [&](const Tile& tile, bool /*is_fading*/) {
    add(context, tile, std::span(all).first(tile.rows.count), program::tiny);
  });
}

void DeadTrails::step(WorldContext& world, PlayingEffect& playing) {
  for (std::size_t kind = 0; kind < by_kind_.size(); ++kind) {
    if (!by_kind_[kind]) continue;
    const PoolContext context{world, playing, playing.effect->kinds[kind]};
    const auto run_out = [&](const Tile& tile, const Step& step) {
      if (step.dt > 0) hold_trails(tile, step);
      float* const dead_for = tile.rows.plane(component::dead_for);
      for (std::uint32_t i = 0; i < tile.rows.count; ++i) {
        dead_for[i] = std::max(program::tiny, dead_for[i] + step.dt);
        if (dead_for[i] <= tile.kind.trail_duration) continue;
        tile.rows.remove(i);
        --count_;
        if (--playing.plays[tile.play_slots()[i]].dead_trails == 0)
          playing.plays.check_later(tile.play_slots()[i]);
      }
    };
    read(context,
         [&](const Tile& tile) { playing.plays.clocks.for_each_stretch(tile, world.step, run_out); });
    by_kind_[kind]->arrange();
    by_kind_[kind]->tidy();
  }
}

void DeadTrails::sweep(PlayingEffect& playing) {
  for (const std::unique_ptr<ParticleSet>& set : by_kind_) {
    if (!set) continue;
    set->for_each_run([&](const Rows& rows) {
      const Word* const slots = words(rows.plane(component::play));
      for (std::uint32_t i = 0; i < rows.count; ++i) {
        if (playing.plays[slots[i]].is_cleared && rows.remove(i)) --count_;
      }
    });
    set->arrange();
  }
}

std::uint32_t DeadTrails::count(const Kind& kind) const {
  return count_ != 0 && by_kind_[kind.index] ? by_kind_[kind.index]->count() : 0;
}

void DeadTrails::read(const PoolContext& context, FunctionRef<void(Tile&)> f) const {
  by_kind_[context.kind.index]->for_each_run([&](const Rows& run) { context.for_each_tile(run, f); });
}

void DeadTrails::place_heads(const PoolContext& context, const Tile& tile, float lag, float* heads) {
  const Rows& rows = tile.rows;
  const float* const age = rows.plane(component::age);
  const float* const life = rows.plane(component::life);
  const float* const dead_for = rows.plane(component::dead_for);
  const std::array position{rows.plane(component::position, 0), rows.plane(component::position, 1),
                            rows.plane(component::position, 2)};
  const Word* const slots = tile.play_slots();

  for (std::uint32_t i = 0; i < tile.rows.count; ++i, heads += 4) {
    for (std::size_t axis = 0; axis < 3; ++axis) heads[axis] = position[axis][i];
    // Until the picture has passed its death, it is drawn whole, among the fading.
    const float back = lag * tile.plays.get(field::rate, slots[i]);
    const bool is_fading = dead_for[i] == 0 && lag > 0 && (life == nullptr || (age[i] - back) / life[i] <= 1);
    const Play& play = context.plays()[slots[i]];
    heads[3] = is_fading || play.is_cleared || play.settings.is_unseen() ? -1 : std::min(heads[3], 1.0F);
  }
}

std::size_t DeadTrails::bytes() const {
  std::size_t total = 0;
  for (const std::unique_ptr<ParticleSet>& set : by_kind_) total += set ? set->bytes() : 0;
  return total;
}

}  // namespace sparkfield
