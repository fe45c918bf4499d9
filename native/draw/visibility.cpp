#include "draw/visibility.hpp"

#include "runtime/compute/queue.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield {
namespace {

Float4 origin_of(const Pose& pose) { return vector_of(pose[0], pose[1], pose[2]); }

bool has_pool_on_gpu(const PlayingEffect& playing) {
  return playing.computed.number() != 0 || std::ranges::any_of(playing.pools, [](const PoolHolder& holder) {
           return holder.find() != nullptr && !holder.find()->is_on(nullptr);
         });
}

constexpr float endless = std::numeric_limits<float>::infinity();

// How far beyond its particles a play shows, by their light or their shadows. A host's mesh may have any
// size.
float reach_in_scene(const CompiledEffect& effect, const SceneCamera& scene) {
  float reach = 0;
  for (const Kind& kind : effect.kinds) {
    if (!kind.look) continue;
    if ((kind.look->is_solid && scene.casts_shadows) || kind.look->has_host_mesh()) return endless;
    if (scene.lights != 0) reach = std::max(reach, kind.look->point_light.range);
  }
  return reach;
}

// Leaves the list empty if no play is left out. Gives how many are not.
std::size_t leave_out(List<std::uint8_t>& left_out, const Plays& plays,
                      FunctionRef<bool(std::size_t)> is_left_out) {
  left_out.clear();
  std::size_t kept = plays.taken().size();
  for (const std::size_t slot : plays.taken()) {
    if (!is_left_out(slot)) continue;
    left_out.resize(plays.slot_count());
    left_out[slot] = 1;
    --kept;
  }
  return kept;
}

}  // namespace

// All that the play can have reached since it was measured, however it was moved.
Box Visibility::Extent::reach_from(const Pose& now) const {
  const float arm = norm(reach.center() - origin_of(pose)) + norm(reach.half_size());
  const float swing = 2 * norm(load(&now[field::turn]) - load(&pose[field::turn])) +
                      std::abs(now[field::scale] / pose[field::scale] - 1);
  const float margin = norm(origin_of(now) - origin_of(pose)) + (swing > 0 ? swing * arm : 0);
  return {reach.low - margin, reach.high + margin};
}

Visibility::OfEffect& Visibility::of(const PlayingEffect& playing) {
  by_place_.resize(std::max(by_place_.size(), playing.place + 1));
  return by_place_[playing.place];
}

std::span<const std::uint8_t> Visibility::left_out(const PlayingEffect& playing) const {
  return by_place_[playing.place].left_out;
}

void Visibility::choose(WorldContext& world, Culling culling) {
  for (PlayingEffect* playing : world.effects.all()) choose(world, *playing, culling);
}

void Visibility::choose(WorldContext& world, PlayingEffect& playing, Culling culling) {
  OfEffect& known = of(playing);
  const Plays& plays = playing.plays;
  const SceneCamera* const scene = culling.scene;
  const float margin = scene != nullptr ? reach_in_scene(*playing.effect, *scene) : 0;
  // Particles on a GPU could be measured only by waiting for it.
  const Frustum* frustum = has_pool_on_gpu(playing) || margin == endless ? nullptr : culling.frustum;
  if (frustum == nullptr && scene == nullptr && plays.table.is_always(field::hidden, 0))
    return known.left_out.clear();
  const auto is_hidden = [&](std::size_t slot) {
    return plays[slot].settings.is_unseen() || (scene != nullptr && !scene->sees(plays[slot].settings));
  };
  const auto may_be_unseen = [&](std::size_t slot) {
    const auto at = [&](std::size_t axis) { return plays.table.get(field::shown + axis, slot); };
    const Float4 origin = vector_of(at(0), at(1), at(2));
    return frustum != nullptr && !is_hidden(slot) && !frustum->touches({origin, origin});
  };
  const auto needs_no_measure = [&](std::size_t slot) {
    if (!may_be_unseen(slot)) return true;
    if (slot >= known.extents.size()) return false;
    const Extent& extent = known.extents[slot];
    return extent.is_of(plays[slot]) && world.step.time <= extent.time + extent.lasts &&
           plays.counts().of_play(slot) <= extent.live + extent.live / 4;
  };
  if (frustum != nullptr && leave_out(known.left_out, plays, needs_no_measure) != 0 &&
      !measure(world, playing, {known.left_out}))
    frustum = nullptr;
  leave_out(known.left_out, plays, [&](std::size_t slot) {
    if (!may_be_unseen(slot)) return is_hidden(slot);
    const Extent& extent = known.extents[slot];
    // With nothing to draw, leaving it out would only cost time.
    if (extent.reach.is_empty()) return false;
    const Pose pose = plays.table.pose(slot, field::shown);
    const Box reach = extent.reach_from(pose);
    return !frustum->touches(
        {reach.low - margin * pose[field::scale], reach.high + margin * pose[field::scale]});
  });
}

// Whoever asks for one play mostly asks for all, and those are measured more quickly together. Between steps
// only a play that has changed is measured again.
Result<Box> Visibility::bounds(WorldContext& world, PlayingEffect& playing, std::size_t slot) {
  OfEffect& known = of(playing);
  const std::uint32_t step = world.step.number;
  if (slot >= known.extents.size() || !known.extents[slot].is_of(playing.plays[slot]) ||
      known.extents[slot].step != step) {
    const bool is_alone = std::exchange(known.all_measured, step) == step;
    if (!measure(world, playing, {.only = is_alone ? std::optional(slot) : std::nullopt}))
      return Result<Box>::failure(Status::out_of_memory);
  }
  // A compute device answers a few frames later, so this has its last answer.
  if (playing.computed.number() != 0 && std::exchange(playing.computed.measured_in, step) != step)
    world.compute->edit(world, playing, compute::Task::measure);
  const compute::Ledger::Extent late = playing.computed.ledger().extent(slot);
  known.extents[slot].bounds.include(late.bounds);
  known.extents[slot].reach.include(late.reach);
  return {known.extents[slot].bounds};
}

Result<Box> Visibility::reach(WorldContext& world) {
  Box all;
  for (PlayingEffect* playing : world.effects.all()) {
    const Plays& plays = playing->plays;
    for (const std::size_t slot : plays.taken()) {
      if (plays[slot].settings.is_unseen()) continue;
      if (const Result<Box> measured = bounds(world, *playing, slot); !measured) return measured;
      const Extent& extent = of(*playing).extents[slot];
      if (!extent.reach.is_empty()) all.include(extent.reach_from(plays.table.pose(slot, field::shown)));
    }
  }
  return {all};
}

bool Visibility::measure(WorldContext& world, PlayingEffect& playing, const Selection& selection) {
  List<Extent>& extents = of(playing).extents;
  const Plays& plays = playing.plays;
  if (plays.slot_count() > extents.capacity() && !has_memory_for(2 * plays.slot_count() * sizeof(Extent)))
    return false;
  extents.resize(plays.slot_count());
  const auto begin = [&](std::size_t slot) {
    const Play& play = plays[slot];
    // What has just changed may grow fast, so the waits start short, and double.
    const float lasts = extents[slot].is_of(play) ? std::max(1.0F / 64, 2 * extents[slot].lasts) : 0;
    extents[slot] = {
        .play = play.id,
        .revision = play.revision,
        .step = world.step.number,
        .live = plays.counts().of_play(slot),
        .pose = plays.table.pose(slot, field::old_placement),
        .time = world.step.time,
        .lasts = std::min(lasts, longest_between_measures / std::max(1.0F, play.settings.rate()))};
  };
  if (selection.only) begin(*selection.only);
  for (const std::size_t slot : selection.only ? std::span<const std::uint16_t>() : plays.taken()) {
    if (selection.has(slot)) begin(slot);
  }

  bool is_whole = true;
  for (const Kind& kind : playing.effect->kinds) {
    const PoolContext context{world, playing, kind};
    const auto include = [&](const Tile& tile, bool /*is_fading*/) {
      is_whole = is_whole && tile.run(kind.extent, context.holder().find()->owed());
      const Word* const slots = tile.play_slots();
      const std::array planes{tile.plane(work::travel), tile.plane(work::travel + 1),
                              tile.plane(work::travel + 2), tile.plane(work::radius),
                              tile.plane(work::reach)};
      const auto [x, y, z, radius, reach] = planes;
      for (std::uint32_t i = 0; i < tile.rows.count && is_whole; ++i) {
        const Float4 place = vector_of(x[i], y[i], z[i]);
        extents[slots[i]].bounds.include({place - radius[i], place + radius[i]});
        extents[slots[i]].reach.include({place - reach[i], place + reach[i]});
      }
    };
    if (kind.look && !playing.read(context, selection, include)) is_whole = false;
  }
  if (!is_whole) extents.clear();
  return is_whole;
}

}  // namespace sparkfield
