#include "compiler/systems/instance_attributes.hpp"

#include "compiler/systems/pixel.hpp"
#include "math/trig.hpp"
#include "program/clocks.hpp"
#include "program/functions.hpp"
#include "program/noise.hpp"

namespace sparkfield {
namespace {

constexpr float radians_per_degree = tau / 360;

bool has_curve(const Value& value) {
  bool found = value.form == Value::Form::over_life;
  for (const Value& part : value.parts) found = found || has_curve(part);
  return found || (!value.factor.empty() && has_curve(value.factor[0]));
}

// Takes a sprite's +z to a direction, with its top as near to +y as can be. Of a mesh it takes +y there.
Turn facing_along(const Number3& direction, bool is_mesh) {
  const Number3 way = unit_or_up(direction);
  const Number yaw = select(abs(way.x) + abs(way.z) > 0, atan2(way.x, way.z), 0);
  const Number from_up = atan2(sqrt(way.x * way.x + way.z * way.z), way.y);
  constexpr float degrees = 1 / radians_per_degree;
  return quaternion_from_degrees<Number>({from_up * degrees - (is_mesh ? 0.0F : 90.0F), yaw * degrees, 0});
}

Number3 each_within(const Number3& v, float period) {
  return {within_period(v.x, period), within_period(v.y, period), within_period(v.z, period)};
}

// A play's +y, and how far along that its origin is.
std::array<Number, 4> ground_of(const Placement& play) {
  const Number3& up = play.basis.y;
  return {up.x, up.y, up.z, dot(up, play.origin)};
}

}  // namespace

program::Output put_column(std::size_t column, std::initializer_list<Number> numbers) {
  using program::Op;
  program::Output output{numbers.size() == 1   ? Op::store
                         : numbers.size() == 3 ? Op::record3
                                               : Op::record4,
                         slot_in(bank::instance, column)};
  std::size_t k = 0;
  for (const Number number : numbers) output.values[k++] = number.id;
  return output;
}

program::Output put(Attribute attribute, const Number3& vector) {
  return put(attribute, {vector.x, vector.y, vector.z});
}

Turn InstanceAttributes::orientation(Builder& b, Context& context, std::size_t placement) const {
  const Look& look = *b.type.look;
  const Turn play = play_turn_ ? *play_turn_ : b.play_turn(placement);
  const bool is_mesh = look.mesh.has_value();
  switch (look.facing) {
    case Look::Facing::up:
      return is_mesh ? play : combined(play, {-0.70710678F, 0, 0, 0.70710678F});
    case Look::Facing::direction:
      return combined(play, facing_along(context.vector(look.direction), is_mesh));
    case Look::Facing::normal:
    case Look::Facing::velocity: {
      Number3 heading =
          context[look.facing == Look::Facing::normal ? Context::surface_normal : Context::velocity].vector();
      if (play_turn_)
        heading = program::Basis::from_quaternion(play).turn_back(b.placement().basis.turn(heading));
      // A heading that is kept at rest is too short a vector to have a direction.
      return combined(play, facing_along(heading * 1e6F, is_mesh));
    }
    default:
      return play;
  }
}

Turn InstanceAttributes::whole_turn(Builder& b, Context& context, std::size_t placement,
                                    const Number3& degrees, Number lag) const {
  const Look& look = *b.type.look;
  Turn turn = needs(look, Attribute::turn)
                  ? quaternion_from_degrees<Number>({degrees.x, degrees.y, degrees.z})
                  : Turn{0, 0, 0, 1};
  if (needs(look, Attribute::orientation)) turn = combined(orientation(b, context, placement), turn);
  return look.tumble != 0 ? combined(tumble_.turn(look, context, lag), turn) : turn;
}

Number3 InstanceAttributes::sum_of(const Sum3& sums, const Vector& rate, Context& context, Number lag) {
  Number3 sum = context.vector(rate);
  for (std::size_t axis = 0; axis < 3; ++axis) sum[axis] = sums[axis].at(sum[axis], context, lag);
  return sum;
}

InstanceAttributes::InstanceAttributes(Builder& b, Context& newborn) : tumble_(b) {
  const Look& look = *b.type.look;
  if (needs(look, Attribute::orientation) && b.is_left_behind()) {
    play_turn_ = b.play_turn(field::origin);
    for (Number& part : *play_turn_) part = b.keep(part);
  }
  if (look.soft && look.soft->floor && !b.kind.is_local) {
    ground_ = ground_of(b.placement());
    for (Number& part : ground_) part = b.keep(part);
    b.shift(ground_[3], dot({ground_[0], ground_[1], ground_[2]}, b.input3(input::shift)));
  }
  if (has_curve(look.rotation)) first_rotation_ = b.keep(newborn.number(look.rotation));
  if (!has_curve(look.spin) && !look.turn_rate && !look.scroll) return;

  // Rates are taken in the middle of the step, which sums a straight curve exactly.
  const Number dt = program::load(work::dt);
  Builder::Particle particle = b.read_particle();
  particle.age = particle.age + dt * 0.5F;
  Context midway = b.context(particle, dt, dt * 0.5F);
  if (has_curve(look.spin)) {
    first_spin_ = b.keep(newborn.number(look.spin));
    spin_ = Sum::start(b, midway.number(look.spin) - first_spin_);
  }
  const auto start = [&](Sum3& sums, const std::optional<Vector>& rate) {
    if (!rate) return;
    const Number3 now = midway.vector(*rate);
    for (std::size_t axis = 0; axis < 3; ++axis) sums[axis] = Sum::start(b, now[axis]);
  };
  start(turn_, look.turn_rate);
  start(scroll_, look.scroll);
}

Number InstanceAttributes::rotation(const Look& look, Context& context, Number stored, Number lag) const {
  Number added;
  if (has_curve(look.rotation)) added = context.number(look.rotation) - first_rotation_;
  if (has_curve(look.spin)) added = added + spin_.at(context.number(look.spin) - first_spin_, context, lag);
  return added.is_zero() ? stored : stored + added * radians_per_degree;
}

InstanceAttributes::Values InstanceAttributes::values(const Look& look, Context& context, Number lag) const {
  const bool covers = look.blend == Look::Blend::alpha || look.blend == Look::Blend::multiply;
  const Number aspect = is_constant(look.aspect) ? 1 : context.number(look.aspect);
  const Number3 turn = look.turn ? context.vector(*look.turn) : Number3{};
  return {
      .pivot = look.pivot ? context.vector(*look.pivot) : Number3{},
      .scale = {context.number(look.width), context.number(look.height) * aspect, context.number(look.depth)},
      .turn = look.turn_rate ? turn + sum_of(turn_, *look.turn_rate, context, lag) : turn,
      // The particles of a ribbon differ in age, and must agree.
      .scroll = !look.scroll  ? Number3{}
                : look.ribbon ? context.vector(*look.scroll) * context[Context::time][0]
                              : sum_of(scroll_, *look.scroll, context, lag),
      .blend = look.blend == Look::Blend::mixed ? context.number(look.mixture) : Number(covers ? 1 : 0),
      .erosion = look.erosion ? context.number(look.erosion->amount) : 0,
      .intensity = at_middle(context).number(look.intensity),
      .stretch = context.number(look.stretch),
  };
}

// A plane that gives a point's height over the floor, in units of the distance of fading.
program::Output InstanceAttributes::floor_of(Builder& b, const Soft& soft, Context& context) const {
  const Number scale = b.own_scale(b.drawn_field());
  const Number steepness = 1 / (context.number(soft.distance) * scale);
  if (!soft.floor) return put(Attribute::floor, {0, steepness, 0, 1e20F});
  const auto [x, y, z, level] = b.kind.is_local ? ground_of(b.placement(field::shown)) : ground_;
  const Number height = level + context.number(*soft.floor) * scale;
  return put(Attribute::floor, {x * steepness, y * steepness, z * steepness, -height * steepness});
}

void InstanceAttributes::pack(Builder& b, Context& context, const Values& v, Number lag,
                              EntryPoint& entry) const {
  const Look& look = *b.type.look;
  if (look.pivot) entry.add(put(Attribute::pivot, v.pivot));
  if (needs(look, Attribute::scale)) entry.add(put(Attribute::scale, v.scale));
  if (needs(look, Attribute::turn))
    entry.add(put(Attribute::turn, each_within(v.turn, 360) * radians_per_degree));
  if (needs(look, Attribute::light)) {
    static const Light usual;
    const Light& light = look.light ? *look.light : usual;
    const Number3 toward = unit_or_up(context.vector(light.direction));
    entry.add(put(Attribute::light, {toward.x, toward.y, toward.z, context.number(light.ambient)}));
  }
  if (look.scroll) entry.add(put(Attribute::scroll, each_within(v.scroll, program::noise_period)));
  if (needs(look, Attribute::surface))
    entry.add(put(Attribute::surface, {v.blend, v.erosion, v.intensity, v.stretch}));
  if (look.soft) entry.add(floor_of(b, *look.soft, context));
  if (b.kind.look->packs(Attribute::rest))
    entry.add(put(Attribute::rest, {context[Context::age][0], tumble_.seconds_at_rest(context, lag), 0}));
  if (needs(look, Attribute::orientation)) {
    Turn turn = orientation(b, context, b.drawn_field());
    if (look.tumble != 0 && !tumbles_in_view(look)) turn = combined(tumble_.turn(look, context, lag), turn);
    entry.add(put(Attribute::orientation, {turn[0], turn[1], turn[2], turn[3]}));
  }
}

}  // namespace sparkfield
