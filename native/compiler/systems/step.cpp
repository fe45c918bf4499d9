// The order of the systems within a step.
#include "compiler/systems/neighbors.hpp"
#include "compiler/systems/view.hpp"
#include "format/formula.hpp"
#include "format/text.hpp"
#include "math/trig.hpp"
#include "program/clocks.hpp"

namespace sparkfield {
namespace {

// Positions are always in the world. A particle in local space is instead moved whenever its play is, so
// it costs nothing while the play stands still.
void carry(Builder& b, Stepping& s) {
  const Truth is_moving(Number::of(b.kind.graph.is_moving));
  b.carry(s.now, field::old_placement, field::origin);
  // Each trip into the play's space and back would round anew, and add up over hours. So the last place in
  // the play is kept, and only what the particle has moved since makes that trip.
  const Slot planes = b.add_extra(3);
  const Number3 last = program::load3(planes);
  const Placement from = b.placement(field::old_placement);
  const Number3 place = last + from.vector_to_local(s.was.position - from.point_to_world(last));
  store3(b.kind.start, planes, {});
  store3(b.kind.step.move, planes, select(is_moving, place, last));
  s.now.position = select(is_moving, b.placement().point_to_world(place), s.was.position);
  // A teleport leaves no path to spread births along.
  s.previous = select(is_moving, s.was.position + b.play_vector(field::jump), s.was.position);
  s.moved_by_play = s.now.position - s.previous;
}

// The sum for an endless particle carries its own rounding on (Kahan), or it would lose 3% in a day.
Number aged(Builder& b, const Stepping& s) {
  if (!b.kind.is_endless) return s.was.age + s.dt;
  const Number passed = s.dt + program::load(b.age_remainder_plane);
  const Number age = s.was.age + passed;
  const Number remainder = passed - (age - s.was.age);
  declare_clock(age, remainder);
  b.kind.start.add(program::store(b.age_remainder_plane, 0));
  b.kind.step.move.add(program::store(b.age_remainder_plane, remainder));
  return age;
}

Truth record_condition(const Builder& b, const char* field, const std::string& text, Context& context) {
  const std::string path = path_to(b.kind.facts->path, field);
  return record_formula({text, path, salt_of(path)}, context, Term::Type::truth).truth();
}

// The rest of the step then starts where the particle has landed.
void record_jump(const Builder& b, Context& context, Stepping& s) {
  s.has_jumped = record_condition(b, "jumpWhen", *b.type.jump_when, context);
  s.landing = s.now.position;
  s.previous = select(s.has_jumped, s.landing - s.moved_by_play, s.previous);
}

// Kept within half a turn of zero, so that an endless spin keeps its precision.
Number wrapped(Number angle) { return angle - round(angle * (1 / tau)) * tau; }

void store_motion(const KindDraft& kind, EntryPoint& entry, const Builder::Particle& particle) {
  store3(entry, slot_in(component::position), particle.position);
  if (kind.has(component::velocity)) store3(entry, slot_in(component::velocity), particle.velocity);
  if (!kind.has(component::rotation)) return;
  const bool spins = kind.has(component::spin);
  entry.add(
      program::store(slot_in(component::rotation), spins ? wrapped(particle.rotation) : particle.rotation));
}

// A kind can coast if linear forces alone move it, and nothing else in its step reads its motion.
bool can_coast(const Builder& b, const Stepping& s) {
  const KindDraft& kind = b.kind;
  bool can = !kind.drift.outputs.empty() && !kind.has(component::previous) && kind.sources.empty();
  can = can && b.type.edges == ParticleType::Edges::none && !kind.facts->has_neighbors;
  for (const char* name : {"velocity", "rotation", "spin"})
    can = can && !Builder::sets(b.type, b.type.step, name);
  if (!can) return false;
  const List<std::uint8_t> used = find_used(kind.graph, kind.coast.outputs);
  for (std::size_t axis = 0; axis < 3 && can; ++axis) {
    can = used[s.was.position[axis].id] == 0 && used[s.was.velocity[axis].id] == 0;
  }
  return can && (s.was.rotation.is_zero() || used[s.was.rotation.id] == 0);
}

}  // namespace

Builder::Particle record_step(Builder& b, const LookPlan& look, std::span<const TimerState> timers) {
  KindDraft& kind = b.kind;
  Stepping s{b.read_particle(), b.read_particle(), program::load(work::dt)};
  s.skipped = relabel(1 - s.dt / b.step_dt, program::rate::per_lane_and_step);
  // Any load would do, since both sorts of step replace it.
  s.is_newborn = Truth(program::load(work::dead, program::rate::per_lane_and_step, program::Type::truth));
  s.previous = s.was.position;
  s.now.age = aged(b, s);
  if (kind.is_local) carry(b, s);
  Builder::Particle carried = s.now;

  Context context = b.context(s.now, s.dt);
  std::optional<NeighborRecorder> neighbors;
  if (kind.facts->has_neighbors) neighbors.emplace(b, context);
  b.assign("step", b.type.step, context, s.now);
  if (b.type.jump_when) record_jump(b, context, s);
  if (kind.has(component::life)) s.dead = s.now.life < s.now.age * life_margin;
  const Truth is_old = s.dead;
  record_motion(b, context, s, look);
  if (b.type.edges != ParticleType::Edges::none) record_edges(b, context, s);
  record_trail_jumps(b, s);
  s.now.rotation = s.now.rotation + s.now.spin * s.dt;

  context = b.context(s.now, s.dt);
  if (b.type.die_when) s.dead = s.dead | record_condition(b, "dieWhen", *b.type.die_when, context);
  kind.dies_early = s.dead.id != is_old.id;
  record_emitters(b, context, s, timers);

  EntryPoint& step = kind.step.move;
  step.add(program::store(slot_in(component::age), s.now.age));
  if (kind.has(component::life)) step.add(program::store(slot_in(component::life), s.now.life));
  if (kind.has(component::spin)) step.add(program::store(slot_in(component::spin), s.now.spin));
  b.store_variables(step, s.now);
  step.add(program::flag(work::dead, s.dead));
  kind.coast.outputs = step.outputs;
  kind.can_coast = can_coast(b, s);

  store_motion(kind, step, s.now);
  if (kind.has(component::previous)) store3(step, b.drawn_from, s.previous + s.moved_by_play);
  if (bank_of(b.drawn_from) == bank::extra) store3(step, slot_in(component::previous), s.previous);
  for (const Source& source : kind.sources) {
    if (source.trigger != Source::Trigger::collision) continue;
    step.add(program::flag(work::collided, s.collided));
    break;
  }
  if (kind.can_coast) store_motion(kind, kind.catch_up, drifted(b, s.was));

  // The newborn each have a time of their own, and were placed where their plays are now.
  kind.first_step.move.outputs = step.outputs;
  kind.first_step.move.replacements = {{kind.graph.is_moving, kind.graph.no},
                                       {s.is_newborn.id, kind.graph.yes}};
  step.replacements = {
      {s.dt.id, b.step_dt.id}, {s.skipped.id, program::Graph::zero}, {s.is_newborn.id, kind.graph.no}};
  kind.coast.replacements = kind.drift.replacements = step.replacements;
  return carried;
}

}  // namespace sparkfield
