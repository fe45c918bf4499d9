// Lays particles out for drawing and for reading: a list of outputs, one for each attribute.
#include "compiled/attribute.hpp"
#include "compiled/columns.hpp"
#include "compiler/shading/materials.hpp"
#include "compiler/systems/frames.hpp"
#include "compiler/systems/ribbon_id.hpp"
#include "compiler/systems/systems.hpp"
#include "math/random.hpp"
#include "math/trig.hpp"
#include "program/clocks.hpp"
#include "program/functions.hpp"

namespace sparkfield {
namespace {

// A stored colour that nothing multiplies is copied as it is.
Number color_bytes(const Builder& b, const Appearance& appearance, bool is_multiplied) {
  if (is_multiplied || !b.kind.has(component::color)) return pack_color(appearance.color).as_number();
  return program::load_bits(slot_in(component::color)).as_number();
}

Number faded_bytes(Builder& b, Color color) {
  color[3] = min(color[3], 1) * b.play_field(field::opacity);
  return pack_color(color).as_number();
}

// `context` is the particle in its play, as it was `lag` ago.
void record_reading(Builder& b, const LookPlan& plan, const Builder::Particle& p, Context& context,
                    std::optional<Number> lag) {
  const Look& look = *b.type.look;
  Kind::Reader& reader = lag ? b.kind.read_drawn : b.kind.read;
  const auto add = [&](std::uint8_t which, std::initializer_list<Number> numbers) {
    (which < column::first_of_look ? reader.plain : reader.look).add(put_column(which, numbers));
  };
  const auto add3 = [&](std::uint8_t which, const Number3& v) { add(which, {v.x, v.y, v.z}); };
  const Appearance appearance = plan.whole(b, context);
  const Number back = lag.value_or(0);
  const std::size_t placement = lag && b.kind.is_local ? field::shown : field::origin;
  add3(column::position, p.position);
  add3(column::velocity, p.velocity);
  // In the picture, one may be dead already, or not yet born. The packer drops those.
  add(column::age,
      {lag && b.kind.has(component::life) ? select(p.age / p.life > 1, Number(-1), p.age) : p.age});
  add(column::size, {appearance.size * b.own_scale(placement)});
  add(column::color, {faded_bytes(b, appearance.color)});
  add(column::rotation, {plan.attributes.rotation(look, context, p.rotation, back) * (360 / tau)});

  const InstanceAttributes::Values values = plan.attributes.values(look, context, back);
  const Turn turn = plan.attributes.whole_turn(b, context, placement, values.turn, back);
  const Number sprite = picked_sprite(sprite_options(look, context), seed_of(context));
  const Number frame =
      flipbook_frame(look.flipbook, context[Context::progress][0], context[Context::age][0], seed_of(context),
                     look.flipbook.frame ? context.number(*look.flipbook.frame) : 0);
  const Number aspect = is_constant(look.aspect) ? look.aspect.constant[0] : 1;
  add(column::scale, {values.scale.x, values.scale.y * aspect, values.scale.z});
  add(column::quaternion, {turn[0], turn[1], turn[2], turn[3]});
  add3(column::pivot, values.pivot);
  add3(column::scroll, values.scroll);
  std::uint8_t next = column::progress;
  for (const Number number : {context[Context::progress][0], sprite, frame, values.blend, values.erosion,
                              values.intensity, values.stretch, picked_mesh(look, seed_of(context))})
    add(next++, {number});
}

// Where the age of an endless particle can wrap with no jump in its tumble, or else in its flipbook.
Number age_period(const Look& look) {
  const Flipbook& book = look.flipbook;
  const float loop = look.tumble != 0 ? 360 / std::abs(look.tumble)
                     : book.fps > 0   ? book.frame_count() / book.fps
                                      : 1;
  return program::uniform(loop * std::ceil(1024 / loop), &look);
}

Widths widths_of(const KindDraft& kind, const LookPlan& plan) {
  const Look& look = *kind.description->look;
  Widths widths{};
  for (std::size_t a = 0; a < attribute_count; ++a) {
    const auto attribute = static_cast<Attribute>(a);
    const bool is_needed =
        attribute == Attribute::size       ? kind.has(component::size) || plan.has_size(LookPlan::in_pack)
        : attribute == Attribute::color    ? kind.has(component::color) || plan.has_color(LookPlan::in_pack)
        : attribute == Attribute::rotation ? kind.has(component::rotation)
        : attribute == Attribute::rest     ? kind.collides && tumbles_in_view(look)
                                           : needs(look, attribute);
    if (!is_needed) continue;
    widths[a] = std::size_t{attribute_widths[a]} * (is_of_points(attribute) ? look.strip()->points : 1);
  }
  return widths;
}

void record_instances(Builder& b, const LookPlan& plan) {
  KindDraft& kind = b.kind;
  const Look& look = *b.type.look;
  const Number lag = b.input(input::lag) * b.play_field(field::rate);
  const Builder::Particle in_play = as_drawn(b, b.read_particle(), lag);
  Context context = b.context(in_play, b.step_dt, lag);
  const Builder::Particle p = attached(b, in_play);
  const Appearance appearance = plan.whole(b, context, Builder::own_planes, LookPlan::in_pack);
  if (!b.scope.outcome) return;
  kind.look = {.widths = widths_of(kind, plan),
               .curves = plan.over_life.samples,
               .blend = static_cast<Blend>(look.blend),
               .is_solid = look.is_solid(),
               .is_sorted = look.sort && !look.surface,  // A surface is one body, whatever the order.
               .is_newest_behind = look.newest_behind,
               .strip_points = look.strip() != nullptr ? look.strip()->points : 0};
  if (look.point_light)
    kind.look->point_light = {look.point_light->intensity, look.point_light->range * b.type.part.scale};
  kind.trail_duration = look.trail ? look.trail->duration : 0;
  kind.is_path_smooth = kind.has(component::velocity) && !kind.is_local && !kind.collides &&
                        b.type.edges != ParticleType::Edges::bounce &&
                        !Builder::sets(b.type, b.type.step, "position");

  EntryPoint& pack = kind.pack;
  const Number phase = select(b.play_field(field::hidden) > (kind.is_endless ? 0.0F : 1.0F), Number(-1),
                              kind.has(component::life) ? p.age / p.life : min(0, p.age));
  pack.add(put(Attribute::position, {p.position.x, p.position.y, p.position.z, phase}));
  if (needs(look, Attribute::velocity)) pack.add(put(Attribute::velocity, p.velocity));
  if (kind.look->packs(Attribute::color))
    pack.add(put(Attribute::color, {color_bytes(b, appearance, plan.has_color(LookPlan::in_pack))}));
  if (kind.has(component::rotation))
    pack.add(put(Attribute::rotation, {plan.attributes.rotation(look, context, p.rotation, lag)}));
  if (needs(look, Attribute::seed)) pack.add(put(Attribute::seed, {seed_of(context)}));
  if (needs(look, Attribute::age)) pack.add(put(Attribute::age, {within_period(p.age, age_period(look))}));
  Context pixel = at_any_pixel(context);
  const ShaderWork work = plan.shader_work(b, context, pixel);
  InstanceAttributes::Values values = plan.attributes.values(look, context, lag);
  if (work.intensity) values.intensity = 1;
  plan.attributes.pack(b, context, values, lag, pack);
  const Number size = appearance.size * b.own_scale(b.drawn_field());
  if (look.ribbon)
    pack.add(
        put(Attribute::ribbon_id, {ribbon_id_of(b).as_number(), size, values.erosion, values.intensity}));

  record_materials(b, work);
  if (look.links) record_linking(b, context, plan);

  kind.pack_scaled.outputs = pack.outputs;
  kind.pack_scaled.add(put(Attribute::size, {size}));
  const program::Output faded = put(Attribute::color, {faded_bytes(b, appearance.color)});
  kind.pack_faded.outputs = kind.pack_scaled.outputs;
  kind.pack_faded.outputs.erase_if(
      [&](const program::Output& output) { return output.plane == faded.plane; });
  kind.pack_faded.add(faded);
  record_reading(b, plan, p, context, lag);
}

}  // namespace

void record_packing(Builder& b, const LookPlan& look) {
  if (!b.type.look) return;
  record_instances(b, look);
  const Builder::Particle p = b.kind.can_coast ? drifted(b, b.read_particle()) : b.read_particle();
  Context context = b.context(p, b.input(input::dt));
  record_reading(b, look, p, context, {});
}

}  // namespace sparkfield
