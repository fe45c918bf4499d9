// Works out which births are due in this step, and when within it.
#include <cmath>

#include "systems/systems.hpp"

namespace sparkfield {
namespace {

// The wait of an emission that has ended.
constexpr float never = 1e30F;

class Emitters {
 public:
  Emitters(Tile& tile, Orders& orders);

  void stream(const Source& source, std::size_t slot);
  void timed_bursts(const Source& source, std::size_t slot);
  void bursts_on(const TileMask& event, const Source& source, std::size_t slot);
  void end_those_spent();

 private:
  // What a source needs to order a burst.
  struct Burst {
    Lanes count, probability;
    Dice chance, rounding;
    float density;
  };

  Burst prepare_burst(const Source& source, std::size_t slot) const;
  void order_burst(const Source& source, const Burst& burst, std::size_t i, std::uint32_t number,
                   float early);
  void order(const Source& source, std::size_t i, float births, float early, float spacing);
  float density(const Source& source) const {
    return source.target->sources.empty() ? tile_.step.density : 1;
  }

  Tile& tile_;
  Orders& orders_;
  const float* age_;
  const Word* generation_;
  Lanes active_;  // How much of the step each was alive for.
  Lanes3 own_velocity_;
  Lanes3 travel_;  // With its bounces, and the motion of a play that carries it.
  // The newborn have not been carried yet.
  bool was_carried_ = tile_.kind.is_carried && !tile_.is_newborn;
  Word* color_ = words(Scratch::take());
  bool has_color_ = false;
};

Emitters::Emitters(Tile& tile, Orders& orders)
    : tile_(tile),
      orders_(orders),
      age_(tile.ages),
      generation_(words(tile.rows.plane(component::generation))),
      active_(tile.dt),
      own_velocity_(tile.read3(component::velocity)),
      travel_(own_velocity_) {
  if (tile.life.varies()) {
    const auto f = [](Float4 dt, Float4 age, Float4 life) { return dt - clamp(age - life, 0, dt); };
    active_ = transform_to(Scratch::take(), tile.count, f, tile.dt, tile.age, tile.life);
  }
  if (!was_carried_ && tile.kind.type->colliders.empty()) return;
  const Planes3 travel = Planes3::take();
  const Lanes3 previous = tile.read3(component::previous);
  each_vector(tile.count, [&](std::size_t i) {
    travel.set(i, (tile.position.at(i) - previous.at(i)) * (1 / max(1e-9F, tile.dt.at(i))));
  });
  travel_ = travel.lanes();
}

void Emitters::order(const Source& source, std::size_t i, float births, float early, float spacing) {
  Litter litter;
  if (!source.descend(generation_ != nullptr ? generation_[i] : 0, litter.generation)) return;

  if (source.emission->inherit.color) {
    if (!std::exchange(has_color_, true)) {
      const Word* const drawn = words(tile_.rows.plane(component::color));
      tile_.kind.appearance.color(baked | each_frame, tile_, drawn, color_);
    }
    litter.color = color_[i] | opaque;
  }
  // A child in local space moves with the play anyway, so it is placed as if the play stood still.
  const Lanes3& path = was_carried_ && source.target->is_carried ? own_velocity_ : travel_;
  // A burst has no births to spread along the path, so it takes the velocity after any bounce.
  const Lanes3& velocity = spacing == 0 && !was_carried_ ? own_velocity_ : path;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    litter.velocity[axis] = velocity[axis][i];
    litter.origin[axis] = tile_.position[axis][i] - path[axis][i] * early;
  }
  litter.early = early;
  litter.spacing = spacing;
  litter.phase = tile_.life.varies() ? (age_[i] - early) / tile_.life[i] : 0;
  litter.play = tile_.play[i];
  litter.serial = tile_.serial[i];
  orders_.place(source, litter, births);
}

// `wait` counts in births: one is due each time that rate x time has used it up.
void Emitters::stream(const Source& source, std::size_t slot) {
  const Emission& emission = *source.emission;
  float* const wait = tile_.edit(component::emitter + slot);
  const Lanes by_time = evaluate(emission.rate, tile_);
  const Lanes by_distance = evaluate(emission.per_distance, tile_);
  const Lanes scale = by_distance.is(0) ? 1 : tile_.of_play(field::scale);
  const Lanes delay = evaluate(emission.delay, tile_);
  const Lanes duration = emission.duration ? evaluate(*emission.duration, tile_) : never;

  each_vector(tile_.count, [&](std::size_t i) {
    Float4 rate = by_time.at(i);
    if (!by_distance.is(0)) rate = rate + by_distance.at(i) * length(travel_.at(i)) / scale.at(i);
    rate = clamp(rate, 0, limits::births) * density(source);

    const Float4 until_start = delay.at(i) - max(0, load(age_ + i) - tile_.dt.at(i));
    const Float4 until_end = until_start + duration.at(i);
    const Float4 opens = clamp(until_start, 0, active_.at(i));
    const Float4 amount = rate * (clamp(until_end, 0, active_.at(i)) - opens);
    const Float4 before = load(wait + i);
    const Float4 owed = amount - before;
    // Past 2^22 a float has no fraction left to round.
    const Float4 births = select(owed > 4e6F, owed, max(0, -floor(-max(0, owed))));
    store(wait + i, select(until_end > active_.at(i), births - owed, never));

    const Float4 spacing = 1 / rate;
    const Float4 early = max(0, tile_.dt.at(i) - opens - before * spacing);
    for (unsigned due = bits(births > 0); due != 0; due &= due - 1) {
      const int lane = std::countr_zero(due);
      if (i + lane >= tile_.count) break;
      order(source, i + lane, births.raw[lane], early.raw[lane], std::min(tile_.step.dt, spacing.raw[lane]));
    }
  });
}

Emitters::Burst Emitters::prepare_burst(const Source& source, std::size_t slot) const {
  const auto first_salt = static_cast<std::uint32_t>(salt::burst + 2 * slot);
  return {evaluate(source.emission->count, tile_), evaluate(source.emission->probability, tile_),
          Dice(tile_.seed, first_salt), Dice(tile_.seed, first_salt + 1), density(source)};
}

void Emitters::order_burst(const Source& source, const Burst& burst, std::size_t i, std::uint32_t number,
                           float early) {
  const std::uint32_t draw = tile_.serial[i] + scramble(number);
  if (burst.chance.roll(draw).first() >= burst.probability[i]) return;
  float births = std::nearbyint(burst.count[i]);
  if (burst.density < 1) births = std::floor(births * burst.density + burst.rounding.roll(draw).first());
  order(source, i, births, early, 0);
}

// `wait` counts in seconds.
void Emitters::timed_bursts(const Source& source, std::size_t slot) {
  const Emission& emission = *source.emission;
  float* const wait = tile_.edit(component::emitter + slot);
  Word* const fired = words(tile_.rows.plane(component::emitter + slot, 1));

  // A burst on the very end of a step waits for the next, whichever way the sums have rounded.
  const auto horizon = [](Float4 active) { return max(0, active - 1e-5F); };
  TileMask due;
  each_vector(tile_.count, [&](std::size_t i) { due.add(i, ~(load(wait + i) > horizon(active_.at(i)))); });

  const Burst burst = prepare_burst(source, slot);
  const Lanes every = emission.every ? evaluate(*emission.every, tile_) : never;
  due.for_each(tile_.count, [&](std::size_t i) {
    while (wait[i] <= horizon(active_[i]).first()) {
      order_burst(source, burst, i, fired[i], tile_.dt[i] - std::max(0.0F, wait[i]));
      wait[i] = ++fired[i] == emission.repeat ? never : wait[i] + every[i];
    }
  });
  each_vector(tile_.count, [&](std::size_t i) { store(wait + i, load(wait + i) - tile_.dt.at(i)); });
}

void Emitters::bursts_on(const TileMask& event, const Source& source, std::size_t slot) {
  std::optional<Burst> burst;
  event.for_each(tile_.count, [&](std::size_t i) {
    if (!burst) burst = prepare_burst(source, slot);
    // The age tells one collision of a particle from its next.
    const float early = source.emission->on == Emission::On::death ? tile_.dt[i] - active_[i] : 0;
    order_burst(source, *burst, i, std::bit_cast<std::uint32_t>(age_[i]), early);
  });
}

void Emitters::end_those_spent() {
  const std::vector<Source>& sources = tile_.kind.sources;
  each_vector(tile_.count, [&](std::size_t i) {
    Word4 spent = ~0U;
    for (std::size_t slot = 0; slot < sources.size(); ++slot) {
      const float* const wait = tile_.rows.plane(component::emitter + slot);
      if (wait != nullptr) spent = spent & (load(wait + i) > never / 2);
    }
    tile_.dead.add(i, spent);
  });
}

}  // namespace

void run_emitters(Tile& tile, Orders& orders) {
  const std::vector<Source>& sources = tile.kind.sources;
  if (sources.empty() && !tile.kind.ends_with_emissions) return;
  const Scratch scratch;
  Emitters emitters(tile, orders);

  for (std::size_t slot = 0; slot < sources.size(); ++slot) {
    const Scratch source_scratch;
    const Emission::On on = sources[slot].emission->on;
    if (on == Emission::On::stream) emitters.stream(sources[slot], slot);
    if (on == Emission::On::birth) emitters.timed_bursts(sources[slot], slot);
    if (on == Emission::On::collision) emitters.bursts_on(tile.collided, sources[slot], slot);
  }
  if (tile.kind.ends_with_emissions) emitters.end_those_spent();
  for (std::size_t slot = 0; slot < sources.size(); ++slot) {
    const Scratch source_scratch;
    if (sources[slot].emission->on == Emission::On::death) emitters.bursts_on(tile.dead, sources[slot], slot);
  }
}

}  // namespace sparkfield
