// Lays particles out for drawing and for reading: a list of outputs, one for each attribute.
#include "effect/attribute.hpp"
#include "math/random.hpp"
#include "systems/strand.hpp"
#include "systems/systems.hpp"

namespace sparkfield {
namespace {

// A stored colour that nothing multiplies is copied as it is.
Number color_bytes(const Recorder& r, const Appearance& appearance, bool is_multiplied) {
  if (is_multiplied || !r.kind.has(component::color)) return pack_color(appearance.color).as_number();
  return program::load(slot_in(component::color), program::rate::per_lane_and_step, program::Type::bits);
}

void record_instances(Recorder& r, const LookPlan& plan) {
  Kind& kind = r.kind;
  const Look& look = *r.type.look;
  const Number lag = r.input(input::lag) * r.play_field(field::rate);
  const Recorder::Particle in_play = as_drawn(r, r.read_particle(), lag);
  Subject subject = r.subject(in_play, r.step_dt, lag);
  const Recorder::Particle p = attached(r, in_play);
  const Appearance appearance = plan.whole(r, subject, Recorder::own_planes, LookPlan::in_pack);
  kind.packs_size = kind.has(component::size) || plan.has_size(LookPlan::in_pack);
  kind.packs_color = kind.has(component::color) || plan.has_color(LookPlan::in_pack);

  Job& pack = kind.pack;
  const Number phase = select(r.play_field(field::hidden) > 0, Number(-1),
                              kind.has(component::life) ? p.age / p.life : min(0, p.age));
  pack.add(put(Attribute::position, {p.position.x, p.position.y, p.position.z, phase}));
  if (look.needs(Attribute::velocity)) pack.add(put(Attribute::velocity, p.velocity));
  if (kind.packs_color)
    pack.add(put(Attribute::color, {color_bytes(r, appearance, plan.has_color(LookPlan::in_pack))}));
  if (kind.has(component::rotation))
    pack.add(put(Attribute::rotation, {plan.posture.rotation(look, subject, p.rotation, lag)}));
  if (look.needs(Attribute::seed)) pack.add(put(Attribute::seed, {subject.draw(derive_key(3, 0))}));
  if (look.needs(Attribute::age)) pack.add(put(Attribute::age, {p.age}));
  if (look.ribbon) pack.add(put(Attribute::strand, {strand_of(kind).as_number()}));
  plan.posture.pack(r, subject, lag, pack);

  if (look.links) record_linking(r, subject, plan);

  kind.pack_scaled.outputs = pack.outputs;
  kind.pack_scaled.add(put(Attribute::size, {appearance.size * r.drawn_placement().scale}));
}

void record_reading(Recorder& r, const LookPlan& plan) {
  const Recorder::Particle p = r.kind.can_coast ? drifted(r, r.read_particle()) : r.read_particle();
  Subject subject = r.subject(p, r.input(input::dt));
  const Appearance appearance = plan.whole(r, subject);
  Job& read = r.kind.read;
  read.add(put(Attribute::position, p.position));
  read.add(put(Attribute::velocity, p.velocity));
  read.add(put(Attribute::age, {p.age}));
  read.add(put(Attribute::size, {appearance.size * r.play_field(field::scale)}));
  read.add(put(Attribute::color, {color_bytes(r, appearance, true)}));
}

}  // namespace

void record_packing(Recorder& r, const LookPlan& look) {
  if (!r.type.look) return;
  record_instances(r, look);
  record_reading(r, look);
}

}  // namespace sparkfield
