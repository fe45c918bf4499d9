// The part of a Simulation that adds particles.
#include <cmath>

#include "systems/spawn.hpp"
#include "world/census.hpp"
#include "world/simulation.hpp"

namespace sparkfield {

// The newborn may emit too, so this goes on in waves. Those that die in the step of their birth give
// no room back, which bounds the work of a chain reaction by the capacity.
void Simulation::give_births() {
  room_ = capacity - state.live;
  for (std::size_t effect = 0; effect < state.effects.size(); ++effect) {
    Plays& plays = state.effects[effect];
    while (plays.orders.take_news()) {
      for (const Source* source : plays.effect->sources) {
        std::vector<Litter>& litters = plays.orders.queue(*source);
        if (!litters.empty()) give_births(effect, *source, litters);
      }
      state.stats.dropped += plays.orders.take_dropped();
      ran_out_of_memory |= plays.orders.take_out_of_memory();
    }
  }
}

// Cuts the litters down to what may be born, and credits the plays. Returns how many that is.
std::uint32_t Simulation::grant(Plays& plays, const Source& source, std::vector<Litter>& litters) {
  const std::uint32_t room_before = room_;
  std::size_t kept = 0;
  for (Litter& litter : litters) {
    Play& play = plays.slots[litter.play];
    if (source.target->is_endless && play.stopped) continue;
    if (litter.count > room_) {
      state.stats.dropped += litter.count - room_;
      if (room_ == 0) continue;
      litter.spacing *= static_cast<float>(litter.count) / static_cast<float>(room_);
      litter.count = room_;
    }
    room_ -= litter.count;
    play.live += litter.count;
    litters[kept++] = litter;
  }
  litters.resize(kept);
  return room_before - room_;
}

void Simulation::give_births(std::size_t effect, const Source& source, std::vector<Litter>& litters) {
  Plays& plays = state.effects[effect];
  const Kind& kind = *source.target;
  const Run like{kind.components, State::kind_number(effect, kind), 0, kind.order};
  std::uint32_t left = grant(plays, source, litters);
  const std::size_t granted = litters.size();

  LitterCursor cursor;
  while (left != 0) {
    const Rows rows = state.particles.add(registry.layout, like, std::min<std::uint32_t>(left, tile_size));
    if (rows.count == 0) break;
    const Scratch scratch;
    Tile tile(rows, kind, plays.table, state.step);
    tile.position = tile.edit3(component::position);
    tile.velocity = tile.edit3(component::velocity);
    spawn(tile, source, litters, cursor, state.serial);
    state.serial += rows.count;
    state.live += rows.count;
    state.stats.born += rows.count;
    left -= rows.count;
    run_user_systems(Phase::birth, rows);
    if (!kind.is_root) transform(tile, plays, false);
  }

  if (left != 0) {
    ran_out_of_memory = true;
    state.stats.dropped += left;
    for (; cursor.litter < granted; cursor = {cursor.litter + 1, 0}) {
      Play& play = plays.slots[litters[cursor.litter].play];
      play.live -= litters[cursor.litter].count - cursor.born;
      emptied_.push_back(play.id);
    }
  }
  // A kind that emits itself has meanwhile ordered more.
  litters.erase(litters.begin(), litters.begin() + static_cast<std::ptrdiff_t>(granted));
}

// A prewarmed play runs alone in a set of its own, on a clock set back so as to end at the present.
void Simulation::start(std::size_t effect, std::size_t slot, float prewarm, float dt) {
  Plays& plays = state.effects[effect];
  const Step present = state.step;
  const auto steps = static_cast<std::uint32_t>(std::ceil(prewarm / dt - 1e-3F));
  ParticleSet others;
  if (steps != 0) {
    plan_coasting(false);
    std::swap(others, state.particles);
  }

  const Source& root = plays.effect->root;
  std::vector<Litter> litters{{.origin = plays.slots[slot].target,
                               .count = 1,
                               .play = static_cast<std::uint32_t>(slot),
                               .generation = root.target->type->generations != 0 ? 1U : 0U}};
  emptied_.push_back(plays.slots[slot].id);
  room_ = capacity - state.live;
  give_births(effect, root, litters);

  for (std::uint32_t left = steps; left != 0 && plays.slots[slot].live != 0; --left) {
    state.step.dt = prewarm / static_cast<float>(steps);
    state.step.time = present.time - static_cast<double>(state.step.dt) * (left - 1);
    transform_all(false);
  }
  state.step = present;
  state.particles.arrange();
  if (steps != 0) {
    // A census lists them in birth order, which their stores keep only one by one.
    Census census;
    const std::span<const Census::Group> groups = census.take(state);
    std::swap(others, state.particles);
    for (const Census::Group& group : groups) {
      census.for_each_tile(group, present,
                           [&](const Tile& tile, std::size_t /*before*/) { take_in(tile.rows); });
    }
  }
  close_empty_plays();
}

void Simulation::take_in(Rows source) {
  while (source.count != 0) {
    const Rows rows = state.particles.add(registry.layout, source.info(), source.count);
    if (rows.count == 0) break;
    rows.copy_from(source);
    source = source.slice(rows.count, source.count);
  }
  ran_out_of_memory |= source.count != 0;
  for (std::uint32_t i = 0; i < source.count; ++i) remove(source, i);
}

void Simulation::fire(std::size_t effect, std::size_t slot, std::optional<float> count) {
  Plays& plays = state.effects[effect];
  const Kind& root = *plays.effect->root.target;
  const std::array<std::uint32_t, 4> serial{state.serial++};
  const std::array<std::uint32_t, 4> play{static_cast<std::uint32_t>(slot)};
  const Subjects emitter{1, 0, 1, serial.data(), play.data(), &plays.table, state.step.seed};
  std::array<std::uint32_t, 4> color{};
  root.appearance.color(always, emitter, nullptr, color.data());

  for (const Source& source : root.sources) {
    const Emission& emission = *source.emission;
    if (!emission.is_timed()) continue;
    const Scratch scratch;
    Litter litter{.origin = plays.slots[slot].target, .play = play[0], .serial = serial[0]};
    // One that is carried has the play's change still ahead of it, so it is born in the old frame.
    const bool is_carried = source.target->is_carried;
    if (is_carried) {
      plays.swap_frames(slot);
      litter.origin = plays.get3(slot, field::origin);
    }
    if (emission.inherit.color) litter.color = color[0] | opaque;
    const float usual = emission.on == Emission::On::stream ? 1 : evaluate(emission.count, emitter)[0];
    if (source.descend(root.type->generations != 0 ? 1 : 0, litter.generation)) {
      plays.orders.place(source, litter, std::nearbyint(count.value_or(usual)));
    }
    give_births();
    if (is_carried) plays.swap_frames(slot);
  }
  state.particles.arrange();
  close_empty_plays();
}

}  // namespace sparkfield
