#include "runtime/prewarm.hpp"

#include <cmath>

#include "runtime/pool_context.hpp"
#include "runtime/spawn/start.hpp"
#include "runtime/step.hpp"
#include "runtime/user_systems.hpp"

namespace sparkfield {
namespace {

// How long after its birth a particle of one play, or any descendant of it, can still be alive.
class Lifetimes {
 public:
  Lifetimes(WorldContext& world, PlayingEffect& playing, std::size_t slot)
      : world_(world), playing_(playing), slot_(slot), by_kind_(playing.effect->kinds.size(), -1) {}

  float of(const Kind& kind) {
    float& known = by_kind_[kind.index];
    if (known >= 0) return known;
    known = INFINITY;  // Which is what a loop that comes back here finds.
    float descendants = 0;
    for (const Source& source : kind.sources)
      descendants = std::max(descendants, of(playing_.effect->kinds[source.target]));
    return known = own_life(kind) + descendants;
  }

 private:
  float own_life(const Kind& kind) const {
    // A user's system may set the life, or count what it sees.
    if (kind.longest_life.is_empty() || world_.systems.take(kind)) return INFINITY;
    const PoolContext context{world_, playing_, kind};
    const Tile tile = context.tile_of(world_.workspace.stand_in.take(context.layout(), kind, 1));
    if (tile.rows.count == 0) return INFINITY;
    store(tile.rows.plane(component::play), Word4(static_cast<std::uint32_t>(slot_)));
    return tile.run(kind.longest_life) ? *tile.plane(work::longest_life) : INFINITY;
  }

  WorldContext& world_;
  PlayingEffect& playing_;
  std::size_t slot_;
  List<float> by_kind_;
};

std::uint32_t steps_in(float seconds, float longest_step) {
  return static_cast<std::uint32_t>(std::ceil(std::max(0.0F, seconds / longest_step - 1e-3F)));
}

// Steps of `dt`, but for the last.
struct Steps {
  float seconds;
  std::uint32_t steps;
  float dt, last_dt;
};

// The play starts and runs alone in pools of its own, on a clock set back so as to end at the present.
void run_alone(WorldContext& world, PlayingEffect& playing, std::size_t slot, const Steps& run) {
  const Step present = world.step;
  const std::span<const Kind> kinds = playing.effect->kinds;
  Plays& plays = playing.plays;
  const auto publish = [&] {
    plays.publish(world.environment, world.step);
    plays.publish_time(slot, world.step.time);
  };
  for (PoolHolder& holder : playing.pools) holder.set_aside();
  world.step.dt = run.dt;
  world.step.time -= run.seconds;
  world.is_prewarm = true;
  world.prewarmed_slot = slot;
  start_play(world, playing, slot);

  Lifetimes lifetimes(world, playing, slot);
  List<std::uint8_t> is_gone_by_the_end(kinds.size());
  for (std::uint32_t left = run.steps; left != 0 && plays.counts().of_play(slot) != 0; --left) {
    const double seconds_left = left == 1 ? 0 : static_cast<double>(run.dt) * (left - 2) + run.last_dt;
    // The margin is for the rounding of ages.
    for (const Kind& kind : kinds)
      is_gone_by_the_end[kind.index] = seconds_left * 0.999 > lifetimes.of(kind) ? 1 : 0;
    world.step.dt = left == 1 ? run.last_dt : run.dt;
    world.step.time = present.time - seconds_left;
    ++world.step.number;
    publish();
    step_particles(world, std::array{&playing}, is_gone_by_the_end);
  }
  world.step = present;
  world.is_prewarm = false;
  publish();
  for (const Kind& kind : kinds) playing.pools[kind.index].merge_back({world, playing, kind}, slot);
}

}  // namespace

void start_prewarmed(WorldContext& world, PlayingEffect& playing, std::size_t slot, float seconds,
                     float longest_step) {
  const std::uint32_t steps = steps_in(seconds, longest_step);
  playing.plays[slot].key = next_root_key(world, playing.plays[slot]);
  playing.plays.clocks.start(slot, world.step.time - (steps != 0 ? seconds : 0));
  if (playing.plays[slot].seed) playing.plays.clocks.start_apart(slot, playing.plays.table);
  if (steps == 0) return start_play(world, playing, slot);
  const float dt = seconds / static_cast<float>(steps);
  run_alone(world, playing, slot, {seconds, steps, dt, dt});
}

// Whole steps come first, so that times near each other give pictures near each other, however chaotic the
// effect.
void seek(WorldContext& world, PlayingEffect& playing, std::size_t slot, float seconds, float step) {
  Plays& plays = playing.plays;
  const std::uint32_t steps = steps_in(seconds, step);
  const float rate = plays.table.get(field::rate, slot);
  playing.rewind(world, slot, world.step.time - seconds);
  run_alone(world, playing, slot, {seconds, steps, step, seconds - step * (static_cast<float>(steps) - 1)});
  plays.table.set(field::rate, slot, rate);
}

}  // namespace sparkfield
