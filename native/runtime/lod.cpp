#include "runtime/lod.hpp"

#include "runtime/pool_context.hpp"

namespace sparkfield {
namespace {

// What someone listens for is part of a game, and what `emit` fires may be anywhere.
float density_at_distance(const WorldContext& world, const PlayingEffect& playing, std::size_t slot) {
  const Plays& plays = playing.plays;
  const Lod& own = plays[slot].settings.lod;
  const auto [near, far] = own.is_valid()                       ? own
                           : playing.effect->takes_emit_options ? Lod{}
                                                                : world.environment.lod;
  const auto at = [&](std::size_t axis) { return plays.table.get(field::shown + axis, slot); };
  const Vec3 viewer = world.environment.viewer.value_or(world.environment.view.center);
  const double distance = norm(vector_of(at(0), at(1), at(2)) - vector_of(viewer));
  if (distance <= near || plays.listeners.has_any_of_play(slot)) return 1;
  return distance >= far ? 0 : static_cast<float>(1 - (distance - near) / (far - near));
}

}  // namespace

// One that ends by itself must not sleep, or it would wait for the viewer to come.
void apply_lod(WorldContext& world, PlayingEffect& playing) {
  Plays& plays = playing.plays;
  if (!plays.has_lod() && !std::isfinite(world.environment.lod.near)) return;
  const LoadedEffect& effect = *playing.effect;
  bool has_fallen_asleep = false;
  for (const std::size_t slot : plays.taken()) {
    const float density = density_at_distance(world, playing, slot);
    const bool sleeps = density == 0 && effect.is_endless && !plays[slot].has_ended(true);
    has_fallen_asleep |= sleeps && plays[slot].settings.is_asleep == 0;
    plays.set_density(slot, density, sleeps);
  }
  // Those would cost as much as ever, and a viewer who comes near finds none at first anyway.
  for (std::size_t queue = 1; queue < effect.queue_count() && has_fallen_asleep; ++queue) {
    if (!effect.source(queue).is_thinned) continue;
    const PoolContext context{world, playing, effect.kinds[effect.source(queue).target]};
    context.holder().kill(context, [&](std::size_t slot, std::uint32_t live) {
      return plays[slot].settings.is_asleep != 0 ? live : 0;
    });
  }
}

}  // namespace sparkfield
