// The order of a step.
#include "runtime/step.hpp"

#include "runtime/collider_set.hpp"
#include "runtime/compute/queue.hpp"
#include "runtime/event_queue.hpp"
#include "runtime/lod.hpp"
#include "runtime/pool_context.hpp"
#include "runtime/spawn/populations.hpp"
#include "runtime/spawn/spawn.hpp"
#include "runtime/user_systems.hpp"

namespace sparkfield {
namespace {

void take_step(WorldContext& world, Clock& clock, double dt, double lag) {
  for (PlayingEffect* playing : world.effects.all()) {
    playing->forget_the_ended(world);
    apply_lod(world, *playing);
  }
  world.effects.drop_idle();
  const EffectSpan effects = world.effects.all();

  const double wall_time = clock.tick(dt, lag);
  world.step = clock.step();
  world.events.begin_step(world.step.time);
  for (PlayingEffect* playing : effects) playing->plays.begin_step(world.environment, world.step, wall_time);
  world.colliders.approach_targets(wall_time);

  for (PlayingEffect* playing : effects) playing->dead_trails.step(world, *playing);
  step_particles(world, effects);

  for (PlayingEffect* playing : effects) {
    playing->morphs.step(world, *playing);
    playing->plays.step_fades(world.step.dt, [&](std::size_t slot) { playing->end(world, slot, false); });
    playing->plays.motion.settle(playing->plays.table);
    playing->close_empty_plays(world);
  }
  world.colliders.settle();
  world.effects.drop_idle();
}

}  // namespace

void step_particles(WorldContext& world, EffectSpan effects, std::span<const std::uint8_t> skipped_kinds) {
  world.budget.owed_at_most = world.budget.capacity();
  world.systems.run(Phase::before_motion, world, effects);
  if (world.compute != nullptr) world.compute->step(world, effects);
  // Packing goes first to last, so each of the two starts on what the other left in the cache.
  for (std::size_t k = effects.size(); k-- != 0;) {
    if (effects[k]->effect->neighbors.sum_passes != 0)
      world.succeeds(world.workspace.neighbors.run(world, *effects[k]));
    for (const Kind& kind : effects[k]->effect->kinds) {
      const PoolContext context{world, *effects[k], kind};
      if (context.holder().find() != nullptr) context.holder().pool(context).step(context);
    }
  }
  world.systems.run(Phase::after_motion, world, effects);
  spawn_requested(world, effects, skipped_kinds);
  keep_populations(world, effects, Refill::newborn);
}

bool is_anything_moving(const WorldContext& world) {
  const auto is_moving = [](const PlayingEffect* playing) { return playing->plays.table.is_moving(); };
  return world.colliders.is_moving() || std::ranges::any_of(world.effects.all(), is_moving);
}

void take_steps(WorldContext& world, Clock& clock, const Clock::Plan& plan) {
  for (PlayingEffect* playing : world.effects.all())
    playing->plays.motion.set_deadlines(clock.slack(), plan.takes_all_the_way);
  world.colliders.set_deadlines(clock.slack(), plan.takes_all_the_way);

  for (std::uint32_t left = plan.steps; left != 0; --left)
    take_step(world, clock, plan.dt, left == 1 ? plan.lag : 0);

  clock.finish(plan, is_anything_moving(world));
}

}  // namespace sparkfield
