// Lays particles out for drawing and for reading: a list of outputs, one for each attribute.
#include "effect/attribute.hpp"
#include "math/random.hpp"
#include "math/trig.hpp"
#include "program/functions.hpp"
#include "systems/reading.hpp"
#include "systems/strand.hpp"
#include "systems/systems.hpp"

namespace sparkfield {
namespace {

// A stored colour that nothing multiplies is copied as it is.
Number color_bytes(const Recorder& r, const Appearance& appearance, bool is_multiplied) {
  if (is_multiplied || !r.kind.has(component::color)) return pack_color(appearance.color).as_number();
  return program::load(slot_in(component::color), program::rate::per_lane_and_step, program::Type::bits);
}

Number seed_of(const Subject& subject) { return subject.draw(derive_key(3, 0)); }

// As `choose` and `cellAt` in shaders/particle.vert, but a frame keeps its fraction.
std::array<Number, 2> sprite_and_frame(const Look& look, const Subject& subject) {
  const Flipbook& book = look.flipbook;
  const auto frames = static_cast<float>(book.frames > 0 ? book.frames : book.columns * book.rows);
  const auto wrap = [](Number n) { return n - floor(n); };
  std::array<Number, 2> found{};
  if (!look.picks.empty())
    found[0] = floor(wrap(seed_of(subject) * 256) * static_cast<float>(look.picks.size()));
  if (frames == 1) return found;
  Number page = book.fps < 0 ? min(subject[Subject::progress][0] * frames, frames - 1)
                             : subject[Subject::age][0] * book.fps;
  if (book.random_start) page = page + floor(seed_of(subject) * frames);
  found[1] = page - floor(page / frames) * frames;
  return found;
}

// `subject` is the particle in its play, as it was `lag` ago.
void record_reading(Recorder& r, const LookPlan& plan, const Recorder::Particle& p, Subject& subject,
                    std::optional<Number> lag) {
  const Look& look = *r.type.look;
  Kind::Reader& reader = lag ? r.kind.read_drawn : r.kind.read;
  const auto add = [&](std::uint8_t which, std::initializer_list<Number> numbers) {
    (which < column::first_of_look ? reader.plain : reader.look).add(put_column(which, numbers));
  };
  const auto add3 = [&](std::uint8_t which, const Number3& v) { add(which, {v.x, v.y, v.z}); };
  const Appearance appearance = plan.whole(r, subject);
  const Number back = lag.value_or(0);
  const std::size_t placement = lag && r.kind.is_carried ? field::shown : field::origin;
  add3(column::position, p.position);
  add3(column::velocity, p.velocity);
  // In the picture, one may be dead already, or not yet born. The packer drops those.
  add(column::age,
      {lag && r.kind.has(component::life) ? select(p.age / p.life > 1, Number(-1), p.age) : p.age});
  add(column::size, {appearance.size * r.play_field(placement + field::scale)});
  add(column::color, {color_bytes(r, appearance, true)});
  add(column::rotation, {plan.posture.rotation(look, subject, p.rotation, back) * (360 / tau)});

  const Posture::Values values = plan.posture.values(look, subject, back);
  const Turn turn = whole_turn(r, subject, placement, values.turn);
  const auto [sprite, frame] = sprite_and_frame(look, subject);
  const Number aspect = is_constant(look.aspect) ? look.aspect.constant[0] : 1;
  add(column::scale, {values.scale.x, values.scale.y * aspect, values.scale.z});
  add(column::quaternion, {turn[0], turn[1], turn[2], turn[3]});
  add3(column::pivot, values.pivot);
  add3(column::scroll, values.scroll);
  std::uint8_t next = column::progress;
  for (const Number number : {subject[Subject::progress][0], sprite, frame, values.blend, values.erosion,
                              values.intensity, values.stretch})
    add(next++, {number});
}

Widths widths_of(const Kind& kind, const LookPlan& plan) {
  const Look& look = *kind.type->look;
  Widths widths{};
  for (std::size_t a = 0; a < attribute_count; ++a) {
    const auto attribute = static_cast<Attribute>(a);
    const bool is_needed =
        attribute == Attribute::size       ? kind.has(component::size) || plan.has_size(LookPlan::in_pack)
        : attribute == Attribute::color    ? kind.has(component::color) || plan.has_color(LookPlan::in_pack)
        : attribute == Attribute::rotation ? kind.has(component::rotation)
                                           : look.needs(attribute);
    if (!is_needed) continue;
    const bool is_of_points = attribute == Attribute::trail || attribute == Attribute::way;
    widths[a] = std::size_t{attribute_widths[a]} * (is_of_points ? look.band()->points : 1);
  }
  return widths;
}

void record_instances(Recorder& r, const LookPlan& plan) {
  Kind& kind = r.kind;
  const Look& look = *r.type.look;
  const Number lag = r.input(input::lag) * r.play_field(field::rate);
  const Recorder::Particle in_play = as_drawn(r, r.read_particle(), lag);
  Subject subject = r.subject(in_play, r.step_dt, lag);
  const Recorder::Particle p = attached(r, in_play);
  const Appearance appearance = plan.whole(r, subject, Recorder::own_planes, LookPlan::in_pack);
  kind.widths = widths_of(kind, plan);

  Job& pack = kind.pack;
  const Number phase = select(r.play_field(field::hidden) > 0, Number(-1),
                              kind.has(component::life) ? p.age / p.life : min(0, p.age));
  pack.add(put(Attribute::position, {p.position.x, p.position.y, p.position.z, phase}));
  if (look.needs(Attribute::velocity)) pack.add(put(Attribute::velocity, p.velocity));
  if (kind.packs(Attribute::color))
    pack.add(put(Attribute::color, {color_bytes(r, appearance, plan.has_color(LookPlan::in_pack))}));
  if (kind.has(component::rotation))
    pack.add(put(Attribute::rotation, {plan.posture.rotation(look, subject, p.rotation, lag)}));
  if (look.needs(Attribute::seed)) pack.add(put(Attribute::seed, {seed_of(subject)}));
  if (look.needs(Attribute::age)) pack.add(put(Attribute::age, {p.age}));
  const Posture::Values values = plan.posture.values(look, subject, lag);
  plan.posture.pack(r, subject, values, pack);
  const Number size = appearance.size * r.drawn_placement().scale;
  if (look.ribbon)
    pack.add(put(Attribute::strand, {strand_of(kind).as_number(), size, values.erosion, values.intensity}));

  if (look.links) record_linking(r, subject, plan);

  kind.pack_scaled.outputs = pack.outputs;
  kind.pack_scaled.add(put(Attribute::size, {size}));
  record_reading(r, plan, p, subject, lag);
}

}  // namespace

void record_packing(Recorder& r, const LookPlan& look) {
  if (!r.type.look) return;
  record_instances(r, look);
  const Recorder::Particle p = r.kind.can_coast ? drifted(r, r.read_particle()) : r.read_particle();
  Subject subject = r.subject(p, r.input(input::dt));
  record_reading(r, look, p, subject, {});
}

}  // namespace sparkfield
