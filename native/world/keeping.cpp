// The part of a Simulation that keeps populations at their number, and follows the view.
#include <cmath>

#include "systems/emitter.hpp"
#include "world/simulation.hpp"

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

}  // namespace

// Counting here spares every birth and death a counter, and costs a lone play only a walk through the runs.
void Simulation::keep(std::size_t effect, std::size_t index, std::optional<std::size_t> new_play) {
  Plays& plays = state.effects[effect];
  const Kind& root = *plays.effect->root.target;
  const Kind& kind = *root.sources[index].target;
  standing_.assign(plays.slots.size(), 0);
  if (!new_play) {
    for_each_tile_of(effect, kind, [&](const Tile& tile) {
      const Rows& rows = tile.rows;
      const Word* const slots = words(rows.plane(component::play));
      if (standing_.size() == 1) standing_[0] += rows.count;
      for (std::uint32_t i = 0; i < rows.count && standing_.size() > 1; ++i) ++standing_[slots[i]];
    });
  }

  // A play whose start particle is gone has no number to keep to.
  bool has_surplus = false;
  surplus_.assign(plays.slots.size(), 0);
  const float density = kind.sources.empty() ? plays.table.density(kind.index) : 1;
  const auto order_lack = [&](const Tile& tile) {
    if (!succeeds(tile.run(root.sources[index].size))) return;
    const Word* const slots = words(tile.rows.plane(component::play));
    for (std::uint32_t i = 0; i < tile.rows.count; ++i) {
      if (new_play.value_or(slots[i]) != slots[i]) continue;
      const float wanted = std::ceil(tile.plane(work::burst_size)[i] * density);
      const float lack = wanted - static_cast<float>(standing_[slots[i]]);
      if (lack > 0) order_refill(tile, i, index, lack, plays.slots[slots[i]].refills++, plays.orders);
      if (lack < 0) surplus_[slots[i]] = static_cast<std::uint32_t>(-lack);
      has_surplus |= lack < 0;
    }
  };
  for_each_tile_of(effect, root, order_lack);
  if (!has_surplus) return;
  for_each_tile_of(effect, kind, [&](const Tile& tile) {
    const Rows& rows = tile.rows;
    const Word* const slots = words(rows.plane(component::play));
    for (std::uint32_t i = 0; i < rows.count; ++i) {
      if (surplus_[slots[i]] != 0 && remove(rows, i)) --surplus_[slots[i]];
    }
  });
}

void Simulation::keep_populations(Refill refill, std::optional<PlayId> new_play) {
  bool keeps = false;
  for (std::size_t effect = 0; effect < state.effects.size(); ++effect) {
    Plays& plays = state.effects[effect];
    if (!plays.effect || !plays.effect->keeps || (new_play && effect_of(*new_play) != effect)) continue;
    keeps = true;
    plays.table.inputs()[input::head_start] = refill == Refill::at_any_age ? 1 : 0;
    const std::vector<Emission>& emissions = plays.effect->root.target->type->emit;
    for (std::size_t index = 0; index < emissions.size(); ++index) {
      if (emissions[index].keep)
        keep(effect, index, new_play ? std::optional(slot_of(*new_play)) : std::nullopt);
    }
  }
  if (!keeps) return;
  give_births();
  arrange();
  for (Plays& plays : state.effects) {
    if (plays.effect) plays.table.inputs()[input::head_start] = 0;
  }
}

void Simulation::publish_step() {
  for (Plays& plays : state.effects) {
    if (plays.effect) state.step.publish(plays.table);
  }
}

// A resize is followed at once, since a world that is paused or stilled takes no step.
void Simulation::set_view(const View& view) {
  const View old = std::exchange(state.step.view, view);
  publish_step();
  bool keeps = false;
  for (Plays& plays : state.effects) {
    if (!plays.effect || !plays.effect->keeps || old.size == view.size) continue;
    keeps = true;
    for (Play& play : plays.slots) play.extent.lasts = -1;
  }
  if (!keeps) return;
  sweep();
  if (is_resized_flat(old, view)) {
    plan_coasting(false);
    const auto refit = [&](const Tile& tile) {
      std::copy(old.center.begin(), old.center.end(), tile.plays.inputs() + input::old_view_center);
      std::copy(old.size.begin(), old.size.end(), tile.plays.inputs() + input::old_view_size);
      succeeds(tile.run(tile.kind.refit));
    };
    for (ParticleSet* set : {&state.particles, &state.fading})
      set->for_each_run([&](const Rows& run) { for_each_tile(run, refit); });
  }
  keep_populations(Refill::at_any_age);
  close_empty_plays();
}

}  // namespace sparkfield
