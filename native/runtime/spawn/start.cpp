#include "runtime/spawn/start.hpp"

#include "runtime/pool_context.hpp"
#include "runtime/spawn/emitters.hpp"
#include "runtime/spawn/populations.hpp"
#include "runtime/spawn/spawn.hpp"

namespace sparkfield {
namespace {

// A place in the world under one pose of a play, under another.
Vec3 carried(const Vec3& place, const Pose& from, const Pose& to) {
  if (from == to) return place;
  const Float4 own =
      turned(vector_of(place) - vector_of(from[0], from[1], from[2]), inverse_of(load(&from[field::turn])));
  const Float4 offset = turned(own * (to[field::scale] / from[field::scale]), load(&to[field::turn]));
  return {to[0] + offset.raw[0], to[1] + offset.raw[1], to[2] + offset.raw[2]};
}

SpawnRequest root_request(const Source& root, std::size_t slot, std::uint32_t key) {
  return {.count = 1,
          .play = static_cast<std::uint32_t>(slot),
          .key = key,
          .generation = root.generations != 0 ? 1U : 0U};
}

}  // namespace

std::uint32_t next_root_key(WorldContext& world, Play& play) {
  return play.seed ? root_key(*play.seed, play.roots++)
                   : root_key(world.environment.seed, world.random.roots++);
}

void start_play(WorldContext& world, PlayingEffect& playing, std::size_t slot) {
  Plays& plays = playing.plays;

  // Twice, so that the time of the last step is its own too.
  for (int k = 0; k < 2; ++k) plays.publish_time(slot, world.step.time);
  plays.publish(world.environment, world.step);

  const Source& root = playing.effect->root;
  const Pose target = plays.table.pose(slot, field::shown);
  if (float* const place = playing.spawns.enqueue(root, root_request(root, slot, plays[slot].key), 1))
    std::copy_n(target.begin(), 3, place);
  plays.check_later(slot);
  const std::array alone{&playing};
  spawn_requested(world, alone);
  keep_populations(world, alone, Refill::at_any_age, slot);
}

// The start particle may be gone, so a newborn one stands in for it, outside the world.
void emit_now(WorldContext& world, PlayingEffect& playing, std::size_t slot, std::optional<float> count,
              EmitOptions options) {
  if (playing.plays[slot].settings.is_asleep != 0) return;
  const LoadedEffect& effect = *playing.effect;
  const PoolContext roots{world, playing, effect.root_kind()};
  PlayTable& table = playing.plays.table;
  Tile tile = roots.tile_of(world.workspace.stand_in.take(roots.layout(), roots.kind, 1));
  if (!world.succeeds(tile.rows.count != 0)) return;
  playing.plays.publish(world.environment, world.step);
  ++playing.plays[slot].revision;

  const Pose target = table.pose(slot, field::shown);
  const Pose present = table.pose(slot);
  if (const ParentMatrix* const parent = playing.plays.parent(slot)) options = options.in_world(*parent);
  const Vec3 place = options.position.value_or(Vec3{target[0], target[1], target[2]});
  options.write(table.inputs() + effect.first_emit_input(), load(&target[field::turn]));
  table.set(field::origin, slot, target);
  tile.source = &effect.root;
  SpawnCursor cursor;
  deal_births(tile, std::array{root_request(effect.root, slot, next_root_key(world, playing.plays[slot]))},
              place.data(), cursor);
  const bool is_born = world.succeeds(tile.run_birth({}));

  for (std::size_t index = 0; is_born && index < roots.kind.sources.size(); ++index) {
    const Source& source = roots.kind.sources[index];
    if (source.trigger != Source::Trigger::stream && source.trigger != Source::Trigger::timer) continue;
    // One in local space has the play's change still ahead of it, so it is born where the play was.
    const Pose pose = effect.kinds[source.target].is_local ? table.pose(slot, field::old_placement) : target;
    table.set(field::origin, slot, pose);
    const Vec3 birthplace = carried(place, target, pose);
    for (std::uint32_t axis = 0; axis < 3; ++axis)
      *tile.rows.plane(component::position, axis) = birthplace[axis];
    world.succeeds(request_now(tile, index, count, playing.spawns));
    spawn_requested(world, std::array{&playing});
  }
  table.set(field::origin, slot, present);
  std::fill(table.inputs() + effect.first_emit_input(), table.inputs() + effect.input_count(), 0);
}

}  // namespace sparkfield
