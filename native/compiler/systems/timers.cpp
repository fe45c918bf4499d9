// Works out which births are due in this step, and when within it.
#include "compiler/systems/solids.hpp"
#include "compiler/systems/systems.hpp"
#include "math/random.hpp"

namespace sparkfield {
namespace {

struct Due {
  Number times, early, spacing;
  Number wait;  // Afterwards.
};

Bits firings_of(const TimerState& timer) { return program::load_bits(timer.fired); }

// Their numbers tell the births of one firing from those of the next.
void count_firings(EntryPoint& step, std::size_t source, const TimerState& timer, Bits more) {
  step.add(program::store(work::timer(source, work::first_number), firings_of(timer).as_number()));
  step.add(program::store(timer.fired, (firings_of(timer) + more).as_number()));
}

// `active` is how much of the step the emitter was alive for. One birth is due each time that
// rate x time has used the wait up.
Due stream(Number rate, const TimerState& timer, const Stepping& s, Number active) {
  const Number wait = program::load(timer.wait);
  const Number until_start = timer.delay - max(0, s.was.age);
  const Number until_end = until_start + timer.duration;
  const Number opens = clamp(until_start, 0, active);
  const Number owed = rate * (clamp(until_end, 0, active) - opens) - wait;
  const Number times = -floor(-max(0, owed));
  const Number spacing = 1 / rate;
  return {times, max(0, s.dt - opens - wait * spacing), min(s.dt, spacing),
          select(until_end > active, times - owed, never)};
}

Due bursts(const Emission& emission, const TimerState& timer, const Stepping& s, Number active) {
  const Number wait = program::load(timer.wait);
  // A burst on the very end of a step waits for the next, whichever way the sums have rounded.
  const Number horizon = max(0, active - 1e-5F);
  const Number left = !emission.every ? 1
                      : emission.repeat == 0
                          ? never
                          : program::uniform(static_cast<float>(emission.repeat), &emission.repeat) -
                                to_float(firings_of(timer));
  const Number times = select(wait <= horizon, min(left, floor((horizon - wait) / timer.every) + 1), 0);
  return {times, s.dt - max(0, wait), timer.every,
          select(times < left, wait + times * timer.every - s.dt, never)};
}

// An emitter that has stopped keeps its heading in the play's space, as a speed too small to matter.
Number3 with_heading(Builder& b, const Stepping& s, const Number3& velocity) {
  const Placement play = b.placement();
  const Slot planes = b.add_extra(3);
  Truth is_still = extent_of(velocity) * b.step_dt <= rounding * extent_of(s.now.position);
  // A collider that stops it also sets it back a hair.
  if (!b.kind.is_local && !b.type.colliders.empty())
    is_still = is_still | (extent_of(s.now.velocity) < 1e-9F);
  const Number3 heading =
      select(is_still, program::load3(planes), unit_or_up(play.vector_to_local(velocity)) * 1e-10F);
  store3(b.kind.start, planes, {});
  store3(b.kind.step.move, planes, heading);
  return select(is_still, play.vector_to_world(heading), velocity);
}

}  // namespace

TimerState start_timer(Builder& b, Context& newborn, std::size_t source) {
  const Emission& emission = b.type.emit[source];
  if (emission.on == Emission::On::collision) {
    const TimerState hits{.fired = b.add_extra()};
    b.kind.start.add(program::store(hits.fired, 0));
    return hits;
  }
  if (!emission.is_timed()) return {};
  TimerState timer{b.add_extra(), b.add_extra(), newborn.number(emission.delay), never, never};
  Number wait = timer.delay;
  if (emission.on == Emission::On::stream) {
    timer.delay = b.keep(timer.delay);
    if (emission.duration) timer.duration = b.keep(newborn.number(*emission.duration));
    // A play shows its first particle at once. Siblings start at random, so they do not pulse.
    wait = b.kind.starts_effect() ? 0.01F : newborn.draw(derive_key(2, static_cast<std::uint32_t>(source)));
  } else if (emission.every) {
    timer.every = b.keep(newborn.number(*emission.every));
  }
  b.kind.start.add(program::store(timer.wait, wait));
  b.kind.start.add(program::store(timer.fired, 0));
  return timer;
}

void record_emitters(Builder& b, Context& context, Stepping& s, std::span<const TimerState> timers) {
  KindDraft& kind = b.kind;
  EntryPoint& step = kind.step.move;
  const Number active = kind.has(component::life) ? s.dt - clamp(s.now.age - s.now.life, 0, s.dt) : s.dt;
  const Number per_second = 1 / max(1e-9F, s.dt);
  const bool has_path =
      kind.is_local || !b.type.colliders.empty() || Builder::sets(b.type, b.type.step, "position");
  const Number3 travel =
      select(Truth(has_path) & (s.dt > 1e-6F), (s.now.position - s.previous) * per_second, s.now.velocity);
  if (!kind.sources.empty()) {
    store3(step, work::travel, travel);
    const Number3 handed = travel + s.moved_by_play * ((b.input(input::pace) - 1) * per_second);
    const bool aligns = std::ranges::any_of(b.type.emit, &Emission::align);
    store3(step, work::handed, has_path && aligns ? with_heading(b, s, handed) : handed);
  }

  Truth is_spent(true);
  for (std::size_t k = 0; k < kind.sources.size(); ++k) {
    const Source& source = kind.sources[k];
    const Emission& emission = b.emission_of(source);
    if (emission.on == Emission::On::death)
      step.add(program::store(work::timer(k, work::early), s.dt - active));
    if (emission.on == Emission::On::collision)
      count_firings(step, k, timers[k], Bits(select(s.collided, Bits(1U).as_number(), Bits(0U).as_number())));
    if (!emission.is_timed()) continue;

    Due due;
    if (emission.on == Emission::On::stream) {
      // A parent that is scaled to nothing gives the least scale, at which any move would flood the world.
      const Number scale = b.own_scale();
      const Number by_distance = context.number(emission.per_distance) * length(travel) /
                                 select(scale > 1.001F / limits::scale, scale, never);
      const Number density = b.density(source);
      due = stream(clamp(context.number(emission.rate) + by_distance, 0, limits::births) * density, timers[k],
                   s, active);
    } else {
      due = bursts(emission, timers[k], s, active);
    }
    step.add(program::flag(work::timer(k, work::due), due.times > 0));
    step.add(program::store(work::timer(k, work::times), due.times));
    step.add(program::store(work::timer(k, work::early), due.early));
    step.add(program::store(work::timer(k, work::spacing), due.spacing));
    step.add(program::store(timers[k].wait, due.wait));
    count_firings(step, k, timers[k], round_to_int(min(due.times, 4e6F)));
    is_spent = is_spent & (due.wait > never / 2);
  }
  if (kind.ends_with_emissions) s.dead = s.dead | is_spent;
}

}  // namespace sparkfield
