// The part of a Simulation that fires a play's emissions on demand. The start particle may be gone, so a
// newborn one stands in for it, outside the world.
#include "systems/emitter.hpp"
#include "world/simulation.hpp"

namespace sparkfield {

void Simulation::fire(std::size_t effect, std::size_t slot, std::optional<float> count) {
  rehome();
  Plays& plays = state.effects[effect];
  const Source& root = plays.effect->root;
  const Kind& kind = *root.target;
  const Pose target = plays.slots[slot].target;
  const Pose present = plays.pose(slot);
  state.step.publish(plays.table);
  plays.slots[slot].extent.lasts = -1;

  Tile tile{stand_in_.add(registry.layout, {kind.components}, 1), kind, plays.table, workspace};
  if (!succeeds(tile.rows.count != 0)) return;
  stand_in_queue_.litters.assign(1, {.count = 1,
                                     .play = static_cast<std::uint32_t>(slot),
                                     .key = next_root_key(),
                                     .generation = kind.type->generations != 0 ? 1U : 0U});
  stand_in_queue_.heritage.assign(target.begin(), target.begin() + 3);
  plays.set(slot, field::origin, target);
  LitterCursor cursor;
  const bool is_born = succeeds(bear(tile, root, stand_in_queue_, cursor));

  for (std::size_t index = 0; is_born && index < kind.sources.size(); ++index) {
    if (!kind.sources[index].emission->is_timed()) continue;
    // One that is carried has the play's change still ahead of it, so it is born where the play was.
    const Pose pose =
        kind.sources[index].target->is_carried ? plays.pose(slot, field::old_placement) : target;
    plays.set(slot, field::origin, pose);
    for (std::uint32_t axis = 0; axis < 3; ++axis) *tile.rows.plane(component::position, axis) = pose[axis];
    succeeds(order_now(tile, index, count, plays.orders));
    give_births();
  }
  plays.set(slot, field::origin, present);
  stand_in_.remove_all();
  arrange();
  close_empty_plays();
}

}  // namespace sparkfield
