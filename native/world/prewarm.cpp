// The part of a Simulation that starts a play, perhaps some time ago.
#include <cmath>

#include "systems/recorder.hpp"
#include "world/census.hpp"
#include "world/simulation.hpp"

namespace sparkfield {
namespace {

constexpr float unbounded = 1e30F;

// How long after its birth a particle, or any descendant of it, can still be alive.
class Lifetimes {
 public:
  Lifetimes(const Plays& plays, std::size_t slot, std::span<const UserSystem> systems)
      : by_kind(plays.effect->kinds.size(), -1), plays_(plays), slot_(slot), systems_(systems) {
    for (const Kind& kind : plays.effect->kinds) of(kind);
  }

  List<float> by_kind;

 private:
  float of(const Kind& kind) {
    if (by_kind[kind.index] >= 0) return by_kind[kind.index];
    by_kind[kind.index] = unbounded;  // Which is what a loop that comes back here finds.
    const ParticleType& type = *kind.type;
    bool is_known =
        type.life && !Recorder::sets(type, type.birth, "life") && !Recorder::sets(type, type.step, "life");
    // A user's system may set the life, or count what it sees.
    for (const UserSystem& system : systems_) is_known = is_known && !system.takes(kind.components);
    float descendants = 0;
    for (const Source& source : kind.sources) descendants = std::max(descendants, of(*source.target));
    // One of a population that is skipped would be ordered again in every step.
    if (is_known && !kind.is_root && kind.kept_by == nullptr)
      by_kind[kind.index] = std::min(unbounded, greatest(*type.life) + descendants);
    return by_kind[kind.index];
  }

  // Of a value that is never negative.
  float greatest(const Value& value) const {
    float most = value.form == Value::Form::constant ? value.constant[0] : value.bound.min;
    if (value.form == Value::Form::formula) most = value.bound.max;
    if (value.form == Value::Form::param)
      most = std::max(most, plays_.table.get(field::param(value.bound.param), slot_));
    for (const Value& part : value.parts) most = std::max(most, greatest(part));
    return std::min(value.bound.max, value.factor.empty() ? most : most * greatest(value.factor[0]));
  }

  const Plays& plays_;
  std::size_t slot_;
  std::span<const UserSystem> systems_;
};

}  // namespace

// A prewarmed play runs alone in a set of its own, on a clock set back so as to end at the present.
void Simulation::start(std::size_t effect, std::size_t slot, float prewarm, float dt) {
  rehome();
  Plays& plays = state.effects[effect];
  Play& play = plays.slots[slot];
  if (plays.playing() == 1) {
    state.drawing_order.erase_if([&](std::uint16_t drawn) { return drawn == effect; });
    state.drawing_order.push_back(static_cast<std::uint16_t>(effect));
  }
  const Step present = state.step;
  const auto steps = static_cast<std::uint32_t>(std::ceil(prewarm / dt - 1e-3F));
  const auto set_clock = [&](const Step& step) {
    state.step = step;
    step.publish(plays.table);
    plays.publish(step, slot);
  };
  Step step = present;
  if (steps != 0) {
    plan_coasting(false);
    std::swap(parked_, state.particles);
    std::swap(parked_pools_, state.pools);
    lifetimes_ = Lifetimes(plays, slot, systems).by_kind;
    step.dt = prewarm / static_cast<float>(steps);
    step.time -= prewarm;
  }
  play.began = step.time;
  set_clock(step);

  const Source& root = plays.effect->root;
  const Litter litter{.play = static_cast<std::uint32_t>(slot),
                      .key = next_root_key(),
                      .generation = root.target->type->generations != 0 ? 1U : 0U};
  if (float* const place = plays.orders.place(root, litter, 1)) std::copy_n(play.target.begin(), 3, place);
  emptied_.push_back(play.id);
  give_births();
  if (plays.effect->keeps) {
    sweep();
    arrange();
    keep_populations(Refill::at_any_age, play.id);
  }

  for (std::uint32_t left = steps; left != 0 && play.live != 0; --left) {
    // The margin is for the rounding of ages.
    prewarm_left_ = step.dt * static_cast<float>(left - 1) * 0.999F;
    step.time = present.time - static_cast<double>(step.dt) * (left - 1);
    set_clock(step);
    step_particles();
  }
  prewarm_left_ = 0;
  set_clock(present);
  arrange();
  if (steps != 0) {
    // A census lists them in birth order, which their stores keep only one by one.
    Census census;
    const std::span<const Census::Group> groups = census.take(state);
    std::swap(parked_, state.particles);
    for (const Census::Group& group : groups) {
      census.for_each_tile(group, workspace,
                           [&](const Tile& tile, std::size_t /*before*/) { take_in(tile.rows); });
    }
    parked_ = {};
    std::swap(parked_pools_, state.pools);
    for (gpu::Pool& pool : parked_pools_) take_in(pool);
    parked_pools_.clear();
  }
  close_empty_plays();
}

void Simulation::take_in(Rows source) {
  while (source.count != 0) {
    const Rows rows = state.particles.add(registry.layout, source.info(), source.count);
    if (!succeeds(rows.count != 0)) break;
    rows.copy_from(source);
    source = source.slice(rows.count, source.count);
  }
  for (std::uint32_t i = 0; i < source.count; ++i) remove(source, i);
}

}  // namespace sparkfield
