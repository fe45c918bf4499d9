#include "runtime/spawn/populations.hpp"

#include <cmath>

#include "runtime/compute/queue.hpp"
#include "runtime/cpu/cpu_pool.hpp"
#include "runtime/pool_context.hpp"
#include "runtime/spawn/emitters.hpp"
#include "runtime/spawn/spawn.hpp"

namespace sparkfield {
namespace {

// A camera that circles also changes the view's size, but then it is not flat.
bool is_resized_flat(const View& was, const View& now) {
  std::size_t flat_axes = 0;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    if ((was.size[axis] == 0) != (now.size[axis] == 0)) return false;
    flat_axes += now.size[axis] == 0 ? 1 : 0;
  }
  return flat_axes == 1;
}

// Asks for what a population lacks, and ends what it has too much of. A play whose start particle is gone has
// no number to keep to.
void keep_population(const PoolContext& roots, std::size_t index, std::optional<std::size_t> only) {
  const Source& source = roots.kind.sources[index];
  const PoolContext kept{roots.world, roots.playing, roots.playing.effect->kinds[source.target]};
  Plays& plays = roots.plays();
  List<std::uint32_t> surplus;  // By slot, once there is any.
  roots.holder().on_cpu(roots).edit(roots, {.only = only}, [&](const Tile& tile) {
    if (!roots.world.succeeds(tile.run(source.size))) return;
    for (std::uint32_t i = 0; i < tile.rows.count; ++i) {
      const std::size_t slot = tile.play_slots()[i];
      if (plays[slot].has_ended(roots.kind.is_endless)) continue;
      const float density = source.is_thinned ? plays.table.density(source.target, slot) : 1;
      const float wanted = std::ceil(tile.plane(work::burst_size)[i] * density);
      const float lack = wanted - static_cast<float>(plays.counts().of(slot, source.target));
      if (lack > 0) request_refill(tile, i, index, lack, plays[slot].refills++, roots.playing.spawns);
      if (!(lack < 0)) continue;
      surplus.resize(plays.slot_count());
      surplus[slot] = static_cast<std::uint32_t>(-lack);
    }
  });
  if (!surplus.empty())
    kept.holder().kill(kept,
                       [&](std::size_t slot, std::uint32_t live) { return std::min(surplus[slot], live); });
}

void refit_to_view(WorldContext& world, PlayingEffect& playing, const View& old) {
  std::ranges::copy(old.center, playing.plays.table.inputs() + input::old_view_center);
  std::ranges::copy(old.size, playing.plays.table.inputs() + input::old_view_size);
  for (const Kind& kind : playing.effect->kinds) {
    const PoolContext context{world, playing, kind};
    if (kind.refit.is_empty()) continue;
    context.holder().on_cpu(context).edit(context, {.with_fading = true},
                                          [&](const Tile& tile) { world.succeeds(tile.run(kind.refit)); });
  }
  if (world.compute != nullptr) world.compute->edit(world, playing, compute::Task::refit);
}

}  // namespace

void keep_populations(WorldContext& world, EffectSpan effects, Refill refill,
                      std::optional<std::size_t> only) {
  bool has_any = false;
  for (PlayingEffect* playing : effects) {
    if (!playing->effect->has_populations) continue;
    has_any = true;
    playing->plays.table.inputs()[input::head_start] = refill == Refill::at_any_age ? 1 : 0;
    const PoolContext roots{world, *playing, playing->effect->root_kind()};
    for (std::size_t index = 0; index < roots.kind.sources.size(); ++index) {
      if (roots.kind.sources[index].trigger == Source::Trigger::population)
        keep_population(roots, index, only);
    }
  }
  if (!has_any) return;
  spawn_requested(world, effects);
  for (PlayingEffect* playing : effects) playing->plays.table.inputs()[input::head_start] = 0;
}

void refit_populations(WorldContext& world, const View& old) {
  const View& view = world.environment.view;
  if (old.size == view.size) return;
  for (PlayingEffect* playing : world.effects.all()) {
    if (!playing->effect->has_populations) continue;
    for (const std::size_t slot : playing->plays.taken()) ++playing->plays[slot].revision;
    playing->computed.has_head_start = playing->computed.number() != 0;
    if (is_resized_flat(old, view)) refit_to_view(world, *playing, old);
  }
  keep_populations(world, world.effects.all(), Refill::at_any_age);
}

}  // namespace sparkfield
