// The order of the systems within a step.
#include "effect/formula.hpp"
#include "effect/text.hpp"
#include "math/trig.hpp"
#include "systems/view.hpp"

namespace sparkfield {
namespace {

// Positions are always in the world. A particle in local space is instead moved whenever its play is, so
// it costs nothing while the play stands still.
void carry(Recorder& r, Stepping& s) {
  const Truth is_moving(Number::of(r.kind.script.is_moving));
  r.carry(s.now, field::old_placement, field::origin);
  // A teleport leaves no path to spread births along.
  s.previous = select(is_moving, s.was.position + r.play_vector(field::jump), s.was.position);
  s.carried_by = s.now.position - s.previous;
}

// Kept within half a turn of zero, so that an endless spin keeps its precision.
Number wrapped(Number angle) { return angle - round(angle * (1 / tau)) * tau; }

void store_motion(const Kind& kind, Job& job, const Recorder::Particle& particle) {
  store3(job, slot_in(component::position), particle.position);
  if (kind.has(component::velocity)) store3(job, slot_in(component::velocity), particle.velocity);
  if (!kind.has(component::rotation)) return;
  const bool spins = kind.has(component::spin);
  job.add(
      program::store(slot_in(component::rotation), spins ? wrapped(particle.rotation) : particle.rotation));
}

// A kind can coast if linear forces alone move it, and nothing else in its step reads its motion.
bool can_coast(const Recorder& r, const Stepping& s) {
  const Kind& kind = r.kind;
  bool can = !kind.drift.outputs.empty() && !kind.has(component::previous) && kind.sources.empty();
  can = can && r.type.edges == ParticleType::Edges::none;
  for (const char* name : {"velocity", "rotation", "spin"})
    can = can && !Recorder::sets(r.type, r.type.step, name);
  if (!can) return false;
  const List<std::uint8_t> used = find_used(kind.script.graph, kind.coast.outputs);
  for (std::size_t axis = 0; axis < 3 && can; ++axis) {
    can = used[s.was.position[axis].id] == 0 && used[s.was.velocity[axis].id] == 0;
  }
  return can && (s.was.rotation.is_zero() || used[s.was.rotation.id] == 0);
}

}  // namespace

Recorder::Particle record_step(Recorder& r, std::span<const TimerState> timers) {
  Kind& kind = r.kind;
  Stepping s{r.read_particle(), r.read_particle(), program::load(work::dt)};
  s.skipped = relabel(1 - s.dt / r.step_dt, program::rate::per_lane_and_step);
  s.previous = s.was.position;
  s.now.age = s.was.age + s.dt;
  if (kind.is_carried) carry(r, s);
  Recorder::Particle carried = s.now;

  Subject subject = r.subject(s.now, s.dt);
  r.assign("step", r.type.step, subject, s.now);
  if (kind.has(component::life)) s.dead = s.now.life < s.now.age * life_margin;
  record_motion(r, subject, s);
  if (r.type.edges != ParticleType::Edges::none) record_edges(r, subject, s);
  s.now.rotation = s.now.rotation + s.now.spin * s.dt;

  subject = r.subject(s.now, s.dt);
  if (r.type.die_when) {
    const std::string path = path_to(kind.facts->path, "dieWhen");
    s.dead =
        s.dead | record_formula({*r.type.die_when, path, salt_of(path)}, subject, Term::Type::truth).truth();
  }
  record_emitters(r, subject, s, timers);

  Job& step = kind.step;
  step.add(program::store(slot_in(component::age), s.now.age));
  if (kind.has(component::life)) step.add(program::store(slot_in(component::life), s.now.life));
  if (kind.has(component::spin)) step.add(program::store(slot_in(component::spin), s.now.spin));
  r.store_variables(step, s.now);
  step.add(program::flag(work::dead, s.dead));
  kind.coast.outputs = step.outputs;
  kind.can_coast = can_coast(r, s);

  store_motion(kind, step, s.now);
  if (kind.has(component::previous)) store3(step, r.drawn_from, s.previous + s.carried_by);
  if (bank_of(r.drawn_from) == bank::extra) store3(step, slot_in(component::previous), s.previous);
  for (const Source& source : kind.sources) {
    if (source.emission->on != Emission::On::collision) continue;
    step.add(program::flag(work::collided, s.collided));
    break;
  }
  if (kind.can_coast) store_motion(kind, kind.catch_up, drifted(r, s.was));

  // The newborn each have a time of their own, and were placed where their plays are now.
  kind.first_step.outputs = step.outputs;
  kind.first_step.replacements = {{kind.script.is_moving, kind.script.no}};
  step.replacements = {{s.dt.id, r.step_dt.id}, {s.skipped.id, program::Graph::zero}};
  kind.coast.replacements = kind.drift.replacements = step.replacements;
  return carried;
}

}  // namespace sparkfield
