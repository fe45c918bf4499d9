#include "runtime/playing_effect.hpp"

#include "runtime/compute/queue.hpp"
#include "runtime/event_queue.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield {

PlayingEffect::PlayingEffect(EffectHandle handle, std::size_t place, std::uint32_t capacity)
    : effect(std::move(handle)),
      place(place),
      plays(*effect),
      spawns(effect->queue_count(), capacity),
      pools(effect->kinds.size()),
      computed(effect->kinds.size()) {}

// Finding one play's particles takes a walk through those of its effect. So they are only counted off
// here, and one sweep serves however many plays end before the next step.
void PlayingEffect::end(WorldContext& world, std::size_t slot, bool endless_only) {
  computed.end(world, *this, slot, endless_only);
  for (const Kind& kind : effect->kinds) {
    if (endless_only && kind.is_endless && kind.has(component::trail))
      dead_trails.add_stopped({world, *this, kind}, slot);
  }
  if (!endless_only) unswept_ += std::exchange(plays[slot].dead_trails, 0);

  const std::uint32_t ended = plays.end(slot, endless_only);
  world.budget.count_deaths(ended);
  unswept_ += ended;
  needs_sweep_ = true;
  if (unswept_ >= plays.counts().total() + dead_trails.count()) sweep(world);
  close_empty_plays(world);
}

void PlayingEffect::rewind(WorldContext& world, std::size_t slot, double time) {
  computed.end(world, *this, slot, false);
  plays[slot].dead_trails = 0;
  world.budget.count_deaths(plays.end(slot, false));
  needs_sweep_ = true;
  sweep(world);
  morphs.forget(plays[slot].id);
  plays.reopen(slot, time);
}

void PlayingEffect::sweep(WorldContext& world) {
  if (!std::exchange(needs_sweep_, false)) return;
  unswept_ = 0;
  for (const Kind& kind : effect->kinds) pools[kind.index].sweep({world, *this, kind});
  dead_trails.sweep(*this);
}

void PlayingEffect::close_empty_plays(WorldContext& world) {
  plays.finish_empty([&](const Play& play) { world.events.report_finished(play); });
  const auto has_fading = [](const PoolHolder& holder) {
    return holder.find() != nullptr && holder.find()->fading() != 0;
  };
  if (plays.playing() == plays.taken().size() || needs_sweep_ || std::ranges::any_of(pools, has_fading))
    return;
  plays.release_finished();
}

void PlayingEffect::forget_the_ended(WorldContext& world) {
  for (const PoolHolder& holder : pools) {
    if (Pool* const pool = holder.find()) pool->drop_fading();
  }
  sweep(world);
  close_empty_plays(world);
}

void PlayingEffect::arrange() {
  // Among many small effects, each look at a pool misses the cache.
  if (!plays.take_deaths()) return;
  for (const PoolHolder& holder : pools) {
    if (Pool* const pool = holder.find()) pool->arrange();
  }
}

void PlayingEffect::follow_gpu(WorldContext& world) {
  for (const Kind& kind : effect->kinds) pools[kind.index].follow_gpu({world, *this, kind});
  close_empty_plays(world);
}

void PlayingEffect::shift(WorldContext& world, const Vec3& origin) {
  plays.shift(origin);
  std::ranges::copy(origin, plays.table.inputs() + input::shift);
  for (const Kind& kind : effect->kinds) {
    const PoolContext context{world, *this, kind};
    const auto move = [&](const Tile& tile) { world.succeeds(tile.run(kind.shift)); };
    pools[kind.index].edit_all(context, move);
    if (dead_trails.count(kind) != 0) dead_trails.read(context, move);
  }
  if (world.compute != nullptr) world.compute->edit(world, *this, compute::Task::shift);
  close_empty_plays(world);
}

std::uint32_t PlayingEffect::count(const Kind& kind, const Selection& selection) const {
  const Pool* const pool = pools[kind.index].find();
  if (pool == nullptr) return 0;
  const PlayCounts& counts = plays.counts();
  const compute::Ledger& away = computed.ledger();
  const auto of_play = [&](std::size_t slot) {
    return counts.of(slot, kind.index) - away.count(slot, kind.index);
  };
  std::uint32_t count = selection.with_fading ? pool->fading() : 0;
  if (selection.only) return count + of_play(*selection.only);
  if (selection.left_out.empty()) return count + counts.of_kind(kind.index) - away.count(kind.index);
  for (const std::size_t slot : plays.taken()) count += selection.has(slot) ? of_play(slot) : 0;
  return count;
}

Selection PlayingEffect::without_the_ended(const PoolContext& context, Selection selection) const {
  if (!needs_sweep_ || selection.only) return selection;
  List<std::uint8_t>& left_out = context.world.workspace.left_out;
  left_out.resize(plays.slot_count());
  for (const std::size_t slot : plays.taken())
    left_out[slot] = !selection.has(slot) || plays[slot].has_ended(context.kind.is_endless) ? 1 : 0;
  selection.left_out = left_out;
  return selection;
}

bool PlayingEffect::read(const PoolContext& context, const Selection& selection, TileReader reader) const {
  if (count(context.kind, selection) == 0) return true;
  return context.holder().find()->read(context, without_the_ended(context, selection), reader);
}

std::unique_ptr<PlayingEffect> PlayingEffect::copy(gpu::Device* device) const {
  auto copied = std::make_unique<PlayingEffect>(effect, place, spawns.capacity());
  copied->plays = plays;
  copied->plays.table.restamp();
  copied->computed = computed;
  copied->morphs = morphs;
  copied->dead_trails = DeadTrails(dead_trails);
  copied->needs_sweep_ = needs_sweep_;
  copied->unswept_ = unswept_;
  for (std::size_t kind = 0; kind < pools.size(); ++kind) {
    if (!copied->pools[kind].copy_from(pools[kind], device)) return nullptr;
  }
  return copied;
}

std::size_t PlayingEffect::bytes() const {
  std::size_t total = sizeof *this + plays.bytes() + dead_trails.bytes();
  for (const PoolHolder& holder : pools) total += holder.find() != nullptr ? holder.find()->bytes() : 0;
  return total;
}

}  // namespace sparkfield
