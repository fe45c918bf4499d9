#include "compiler/systems/shapes.hpp"

#include "compiler/systems/look.hpp"
#include "compiler/systems/outlines.hpp"
#include "math/random.hpp"
#include "math/trig.hpp"
#include "program/functions.hpp"
#include "program/placement.hpp"

namespace sparkfield {
namespace {

// The newborn of each source have keys of their own, so fixed salts serve.
enum class Draw : std::uint8_t {
  place,
  turn,
  radius,
  second_radius,
  third_radius,
  around,
  x,
  y,
  z,
  face,
  tilt,
  roll
};

Number chance(const Context& newborn, Draw which) {
  return newborn.draw(derive_key(1, static_cast<std::uint32_t>(which)));
}

// A cap's depth, 1 - cos(angle), in the form that is exact for narrow cones.
Number cap_depth(Number degrees) {
  const Number half = sin_turns(degrees * (turns_per_degree / 2));
  return min(2, 2 * half * half);
}

// A direction `drop` below +y. A cap's area grows evenly with its depth, so even drops spread evenly.
Number3 on_cap(Number drop, Number turns) {
  const Number radius = sqrt(drop * (2 - drop));
  return {radius * cos_turns(turns), 1 - drop, radius * sin_turns(turns)};
}

class Sampler {
 public:
  Sampler(const Emission& emission, Context& newborn)
      : emission_(emission), shape_(emission.shape), s_(newborn) {}

  ShapeSample ball(float depth) {
    // Turning by the golden ratio spaces points evenly. Integers keep the fraction of a millionth turn.
    const Number turns = is_ordered() ? to_float(round_to_int(s_[Context::index][0]) * 0x9e3779b9U) * 0x1p-32F
                                      : roll(Draw::turn);
    const Number3 direction = on_cap(place() * depth, turns);
    return {direction * distance_in_ball(), direction};
  }

  ShapeSample cone() {
    // A part of a cone must open away from its axis, on the side where the particle is born.
    const Number turns = shape_.arc.is(360) ? roll(Draw::turn) : along_arc(roll(Draw::around));
    return in_plane({in_disc(), on_cap(cap_depth(s_.number(shape_.angle)) * roll(Draw::place), turns)});
  }

  ShapeSample disc() { return in_plane({in_disc()}); }

  ShapeSample fan() {
    const Number turns = (2 * place() - 1) * s_.number(shape_.angle) * turns_per_degree;
    const Number3 outward{sin_turns(turns), cos_turns(turns), 0};
    return {outward * distance_in_disc(), outward};
  }

  ShapeSample ring() {
    const Number3 outward = on_cap(1, along_arc(place()));
    // A point of the tube's round cross-section: x is outward, z is up.
    const Number3 section =
        on_cap(1, roll(Draw::around)) * (s_.number(shape_.thickness) * 0.5F * sqrt(roll(Draw::radius)));
    return in_plane({outward * (s_.number(shape_.radius) + section.x) + Number3{0, section.z, 0}, outward});
  }

  ShapeSample line() { return {{(place() - 0.5F) * s_.number(shape_.length), 0, 0}}; }

  ShapeSample box() {
    const Number3 size = s_.vector(shape_.size);
    Number3 u{roll(Draw::x) - 0.5F, roll(Draw::y) - 0.5F, roll(Draw::z) - 0.5F};
    if (shape_.surface) {
      // A pair of faces is chosen by its area, and the point pushed onto the nearer of the two.
      const Number3 area{size.y * size.z, size.x * size.z, size.x * size.y};
      const Number choice = roll(Draw::face) * (area.x + area.y + area.z);
      const Truth is_x = choice < area.x;
      const Truth is_z = choice > area.x + area.y;
      u = {select(is_x, side_of(u.x) * 0.5F, u.x), select(is_x | is_z, u.y, side_of(u.y) * 0.5F),
           select(is_z, side_of(u.z) * 0.5F, u.z)};
    }
    return {{u.x * size.x, u.y * size.y, u.z * size.z}};
  }

  ShapeSample view() {
    Number3 share{roll(Draw::x) - 0.5F, roll(Draw::y) - 0.5F, roll(Draw::z) - 0.5F};
    if (shape_.side == Shape::Side::inside)
      return {share, {cos_turns(roll(Draw::turn)), sin_turns(roll(Draw::turn)), 0}};
    const std::size_t axis = shape_.side >= Shape::Side::left ? 0 : 1;
    const float side = shape_.side == Shape::Side::top || shape_.side == Shape::Side::right ? 1 : -1;
    Number3 inward;
    share[axis] = side / 2;
    inward[axis] = -side;
    return {share, inward};
  }

  ShapeSample points() {
    const auto count = static_cast<std::uint32_t>(shape_.points.size() / 3);
    const Number total = program::uniform(static_cast<float>(count), &shape_.points);
    const Bits point = round_to_int(min(total - 1, floor(place() * total)));
    const Bits last = program::uniform_bits(count - 1, &shape_.points, 1);
    ShapeSample sample;
    for (std::uint32_t axis = 0; axis < 3; ++axis) {
      sample.offset[axis] =
          lookup(slot_in(bank::points), point * 3U + axis, last * 3U + 2U, program::rate::constant);
    }
    if (shape_.colors.empty()) return sample;
    sample.color = unpack_color(
        Bits(lookup(slot_in(bank::points, 1), point, last, program::rate::constant, program::Type::bits)));
    return sample;
  }

  ShapeSample figure(FigureName name) {
    if (!shape_.surface)
      return {in_area(s_, name, {roll(Draw::x), roll(Draw::y), place()}),
              {cos_turns(roll(Draw::turn)), sin_turns(roll(Draw::turn)), 0}};
    const auto [offset, outward] = on_edge(s_, name, place());
    return {offset, outward};
  }

 private:
  Number roll(Draw which) const { return chance(s_, which); }
  bool is_ordered() const {
    return emission_.on != Emission::On::stream && (shape_.even || shape_.type == Shape::Type::points);
  }
  // A number in [0, 1): evenly spaced over a burst where the shape asks for it, else random.
  Number place() const {
    return is_ordered() ? (s_[Context::index][0] + 0.5F) / s_[Context::count][0] : roll(Draw::place);
  }
  Number along_arc(Number share) const {
    return shape_.arc.is(360) ? share : share * s_.number(shape_.arc) * turns_per_degree;
  }
  // The hollow's share of the radius.
  Number hollow(Number radius) const { return clamp(s_.number(shape_.inner_radius) / radius, 0, 1); }
  Number distance_in_disc() const {
    const Number radius = s_.number(shape_.radius);
    if (shape_.surface) return radius;
    if (shape_.inner_radius.is(0)) return radius * sqrt(roll(Draw::radius));
    return radius * sqrt(mix(hollow(radius) * hollow(radius), 1, roll(Draw::radius)));
  }
  Number distance_in_ball() const {
    const Number radius = s_.number(shape_.radius);
    if (shape_.surface) return radius;
    // The greatest of three uniform numbers is distributed as the cube root of one.
    if (shape_.inner_radius.is(0))
      return radius * max(roll(Draw::radius), max(roll(Draw::second_radius), roll(Draw::third_radius)));
    const Number inner = hollow(radius);
    return radius * pow(mix(inner * inner * inner, 1, roll(Draw::radius)), 1.0F / 3);
  }
  Number3 in_disc() const { return on_cap(1, along_arc(roll(Draw::around))) * distance_in_disc(); }
  ShapeSample in_plane(ShapeSample sample) const {
    for (Number3* v : {&sample.offset, &sample.direction}) {
      if (shape_.plane == Shape::Plane::xy) *v = {v->x, v->z, v->y};
      if (shape_.plane == Shape::Plane::yz) *v = {v->y, v->x, v->z};
    }
    return sample;
  }

  const Emission& emission_;
  const Shape& shape_;
  Context& s_;
};

}  // namespace

ShapeSample sample_shape(const Emission& emission, Context& newborn) {
  Sampler sampler(emission, newborn);
  switch (emission.shape.type) {
    case Shape::Type::sphere:
      return sampler.ball(2);
    case Shape::Type::hemisphere:
      return sampler.ball(1);
    case Shape::Type::cone:
      return sampler.cone();
    case Shape::Type::box:
      return sampler.box();
    case Shape::Type::disc:
      return sampler.disc();
    case Shape::Type::ring:
      return sampler.ring();
    case Shape::Type::line:
      return sampler.line();
    case Shape::Type::points:
      return sampler.points();
    case Shape::Type::mesh:
      break;  // The runtime samples it.
    case Shape::Type::fan:
      return sampler.fan();
    case Shape::Type::view:
      return sampler.view();
    case Shape::Type::path:
      return sampler.figure(newborn.scope->effect.find_path(emission.shape.path.value_or("")));
    case Shape::Type::target:
      return sampler.figure({});
  }
  return {};
}

Number3 view_box(const Shape& shape, const Number3& view_size, Number scale) {
  const Number both_sides = program::uniform(2 * shape.margin, &shape.margin);
  const Number3 added{both_sides, both_sides, program::uniform(shape.depth, &shape.depth)};
  return clamp(view_size + added * scale, 0, limits::births);
}

Number3 scatter(const Shape& shape, const Number3& direction, Number degrees, const Context& newborn) {
  if (degrees.is_zero()) return direction;
  if (shape.is_flat()) {
    const Number turns = (2 * chance(newborn, Draw::tilt) - 1) * degrees * turns_per_degree;
    const Number cosine = cos_turns(turns);
    const Number sine = sin_turns(turns);
    return {direction.x * cosine - direction.y * sine, direction.x * sine + direction.y * cosine,
            direction.z};
  }
  const Number3 off_axis =
      on_cap(cap_depth(degrees) * chance(newborn, Draw::tilt), chance(newborn, Draw::roll));
  return program::Basis::with_up(direction).turn(off_axis);
}

}  // namespace sparkfield
