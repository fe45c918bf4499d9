#include "world/visibility.hpp"

namespace sparkfield {
namespace {

Float4 origin_of(const Pose& pose) { return vector_of(pose[0], pose[1], pose[2]); }

// Particles on a GPU could be measured only by waiting for it.
bool may_be_unseen(const State& state, const Play& play, const Frustum* frustum) {
  if (frustum == nullptr || play.is_hidden) return false;
  const Float4 origin = origin_of(play.target);
  const auto is_its = [&](const gpu::Pool& pool) { return pool.effect() == effect_of(play.id); };
  return !frustum->touches({origin, origin}) && std::none_of(state.pools.begin(), state.pools.end(), is_its);
}

bool is_outdated(const Play& play, double now) {
  const Extent& extent = play.extent;
  return extent.lasts < 0 || now > extent.time + extent.lasts || play.live > extent.live + extent.live / 4;
}

// All that the play can have reached since it was measured, however it was moved.
Box reach_of(const Play& play) {
  const Extent& extent = play.extent;
  const Pose& then = extent.pose;
  const Pose& now = play.target;
  const float arm = norm(extent.reach.center() - origin_of(then)) + norm(extent.reach.half_size());
  const float swing = 2 * norm(load(&now[field::turn]) - load(&then[field::turn])) +
                      std::abs(now[field::scale] / then[field::scale] - 1);
  const float margin = norm(origin_of(now) - origin_of(then)) + (swing > 0 ? swing * arm : 0);
  return {extent.reach.low - margin, extent.reach.high + margin};
}

// Gives how many are not left out.
std::size_t leave_out(State& state, FunctionRef<bool(const Play&)> is_left_out) {
  std::size_t kept = 0;
  for (Plays& plays : state.effects) {
    plays.left_out = 0;
    for (const std::size_t slot : plays.taken()) {
      Play& play = plays.slots[slot];
      play.is_left_out = is_left_out(play);
      plays.left_out += play.is_left_out ? 1 : 0;
    }
    kept += plays.slots_taken() - plays.left_out;
  }
  return kept;
}

void include_tile(const Tile& tile, Plays& plays) {
  const Word* const slots = words(tile.rows.plane(component::play));
  const float* const x = tile.plane(work::travel);
  const float* const y = tile.plane(work::travel + 1);
  const float* const z = tile.plane(work::travel + 2);
  const float* const radius = tile.plane(work::radius);
  const float* const reach = tile.plane(work::reach);
  for (std::uint32_t i = 0; i < tile.rows.count; ++i) {
    Extent& extent = plays.slots[slots[i]].extent;
    const Float4 place = vector_of(x[i], y[i], z[i]);
    extent.bounds.include({place - radius[i], place + radius[i]});
    extent.reach.include({place - reach[i], place + reach[i]});
  }
}

}  // namespace

Frustum::Frustum(const std::array<float, 16>& view, const std::array<float, 16>& projection) {
  std::array<Float4, 4> columns{};
  for (std::size_t k = 0; k < view.size(); ++k)
    columns[k / 4] = columns[k / 4] + load(&projection[k % 4 * 4]) * view[k];
  const std::array<Float4, 4> rows = transpose(columns[0], columns[1], columns[2], columns[3]);
  for (std::size_t k = 0; k < sides_.size(); ++k) sides_[k] = rows[3] + rows[k / 2] * (k % 2 == 0 ? 1 : -1);
}

// The margin is for what is drawn wider than it is, to cover a pixel.
bool Frustum::touches(const Box& box) const {
  const Float4 center = box.center() + vector_of(0, 0, 0, 1);
  const float margin = 0.01F * std::abs(inner(sides_[0] + sides_[1], center));
  for (const Float4 side : sides_) {
    if (inner(side, center) + inner(abs(side), box.half_size()) < -margin) return false;
  }
  return true;
}

void Visibility::choose(State& state, Workspace& workspace, const Frustum* frustum) {
  const auto needs_no_measure = [&](const Play& play) {
    return !may_be_unseen(state, play, frustum) || !is_outdated(play, state.step.time);
  };
  if (frustum != nullptr && leave_out(state, needs_no_measure) != 0 && !measure(state, workspace))
    frustum = nullptr;
  leave_out(state, [&](const Play& play) {
    // With nothing to draw, leaving it out would only cost time.
    const bool is_measured = !play.extent.reach.is_empty() && may_be_unseen(state, play, frustum);
    return play.is_hidden || (is_measured && !frustum->touches(reach_of(play)));
  });
}

bool Visibility::measure_all(State& state, Workspace& workspace) {
  leave_out(state, [](const Play&) { return false; });
  return measure(state, workspace);
}

bool Visibility::measure(State& state, Workspace& workspace) {
  for (Plays& plays : state.effects) {
    for (const std::size_t slot : plays.taken()) {
      Play& play = plays.slots[slot];
      if (play.is_left_out) continue;
      // What has just changed may grow fast, so the waits start short, and double.
      const float lasts = play.extent.lasts < 0 ? 0 : std::max(1.0F / 64, 2 * play.extent.lasts);
      play.extent = {.pose = plays.pose(slot, field::old_placement),
                     .time = state.step.time,
                     .lasts = std::min(lasts, longest_between_measures / std::max(1.0F, play.rate)),
                     .live = play.live};
    }
  }
  bool is_whole = true;
  for (const Census::Group& group : census_.take_shown(state)) {
    if (!group.kind->type->look) continue;
    census_.for_each_tile(group, workspace, [&](const Tile& tile, std::size_t /*before*/) {
      is_whole = is_whole && tile.run(group.kind->extent, group.owed());
      if (is_whole) include_tile(tile, *group.plays);
    });
  }
  return is_whole;
}

}  // namespace sparkfield
