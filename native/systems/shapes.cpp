#include "systems/shapes.hpp"

#include "math/trig.hpp"

namespace sparkfield {
namespace {

Lanes3 up() { return {{0, 1, 0}}; }

class Sampler {
 public:
  Sampler(const Shape& shape, const Subjects& newborn, Places places, const ShapeSample& out)
      : shape_(shape), s_(newborn), places_(is_ordered(shape) ? places : Places{}), out_(out) {}

  // A cap's area grows evenly with its height. Turning by the golden ratio spaces points evenly.
  void ball(float degrees) {
    const Lanes turns = places_.index == nullptr
                            ? roll()
                            : multiply(Scratch::take(), s_.count, Lanes::of(places_.index), 0.618034F);
    sample_cap(s_.count, degrees, place(), turns, out_.direction);
    if (!has_extent(shape_)) return;
    Lanes radius = evaluate(shape_.radius, s_);
    if (!shape_.surface) {
      // The greatest of three uniform numbers is distributed as the cube root of one.
      const std::array<Lanes, 3> u{roll(), roll(), roll()};
      const auto f = [](Float4 r, Float4 a, Float4 b, Float4 c) { return r * max(a, max(b, c)); };
      radius = transform_to(Scratch::take(), s_.count, f, radius, u[0], u[1], u[2]);
    }
    scale_add(out_.offset, s_.count, out_.direction.lanes(), radius, {});
  }

  void cone() {
    const Lanes angle = evaluate(shape_.angle, s_);
    const Lanes height = roll();
    sample_cap(s_.count, angle, height, roll(), out_.direction);
    if (has_extent(shape_)) base();
  }

  void disc() {
    fill(out_.direction, s_.count, up());
    if (has_extent(shape_)) base();
  }

  void ring() {
    sample_cap(s_.count, 90, 1, place(), out_.direction);
    if (!has_extent(shape_)) return;
    fill(out_.offset, s_.count, {});
    if (!shape_.thickness.is(0)) {
      // A point of the tube's round cross-section: x is outward, z is up.
      round_patch(multiply(Scratch::take(), s_.count, evaluate(shape_.thickness, s_), 0.5F), false);
    }
    const Lanes radius = evaluate(shape_.radius, s_);
    each_vector(s_.count, [&](std::size_t i) {
      const Vec3x4 section = out_.offset.at(i);
      out_.offset.set(i, out_.direction.at(i) * (radius.at(i) + section.x) + Vec3x4{0, section.z, 0});
    });
  }

  void line() {
    const auto f = [](Float4 t, Float4 span) { return (t - 0.5F) * span; };
    const Lanes along = place();
    const Lanes x = transform_to(Scratch::take(), s_.count, f, along, evaluate(shape_.length, s_));
    fill(out_.offset, s_.count, {{x, 0, 0}});
    fill(out_.direction, s_.count, up());
  }

  void box() {
    const Lanes3 sizes = evaluate(shape_.size, s_);
    const Lanes3 rolls{{roll(), roll(), roll()}};
    const Lanes face = shape_.surface ? roll() : 0;
    each_vector(s_.count, [&](std::size_t i) {
      const Vec3x4 size = sizes.at(i);
      Vec3x4 u = rolls.at(i) - Vec3x4{0.5F, 0.5F, 0.5F};
      if (shape_.surface) {
        // A pair of faces is chosen by its area, and the point pushed onto the nearer of the two.
        const Vec3x4 area{size.y * size.z, size.x * size.z, size.x * size.y};
        const Float4 choice = face.at(i) * (area.x + area.y + area.z);
        const Word4 is_x = choice < area.x;
        const Word4 is_z = choice > area.x + area.y;
        u = {select(is_x, sign(u.x) * 0.5F, u.x), select(is_x | is_z, u.y, sign(u.y) * 0.5F),
             select(is_z, sign(u.z) * 0.5F, u.z)};
      }
      out_.offset.set(i, {u.x * size.x, u.y * size.y, u.z * size.z});
    });
    fill(out_.direction, s_.count, up());
  }

  void points() {
    const Lanes along = place();
    const std::size_t count = shape_.points.size() / 3;
    for (std::size_t i = 0; i < s_.count; ++i) {
      const auto point = std::min(count - 1, static_cast<std::size_t>(along[i] * static_cast<float>(count)));
      out_.point[i] = static_cast<std::uint32_t>(point);
      for (std::size_t axis = 0; axis < 3; ++axis) out_.offset[axis][i] = shape_.points[3 * point + axis];
    }
    fill(out_.direction, s_.count, up());
  }

 private:
  // Callers draw in separate statements, since compilers order a call's arguments as they please.
  Lanes roll() { return s_.roll(next_salt_++); }

  // A number in [0, 1): evenly spaced over a burst where the shape asks for it, else random.
  Lanes place() {
    if (places_.index == nullptr) return roll();
    const auto f = [](Float4 index, Float4 total) { return (index + 0.5F) / total; };
    return transform_to(Scratch::take(), s_.count, f, Lanes::of(places_.index), Lanes::of(places_.total));
  }

  void base() { round_patch(evaluate(shape_.radius, s_), shape_.surface); }

  void round_patch(Lanes radius, bool rim_only) {
    sample_cap(s_.count, 90, 1, roll(), out_.offset);
    if (!rim_only) {
      const auto f = [](Float4 r, Float4 u) { return r * sqrt(u); };
      radius = transform_to(Scratch::take(), s_.count, f, radius, roll());
    }
    scale_add(out_.offset, s_.count, out_.offset.lanes(), radius, {});
  }

  const Shape& shape_;
  const Subjects& s_;
  Places places_;
  const ShapeSample& out_;
  std::uint32_t next_salt_ = salt::shape;
};

}  // namespace

void sample_cap(std::size_t count, Lanes degrees, Lanes height, Lanes turns, const Planes3& out) {
  const Scratch scratch;
  // The cap's depth, 1 - cos(angle), in the form that is exact for narrow cones.
  const auto depth_of = [](Float4 angle) {
    const Float4 half = sin_turns(angle * (turns_per_degree / 2));
    return min(2, 2 * half * half);
  };
  const Lanes depth = degrees.is(90) ? 1 : transform_to(Scratch::take(), count, depth_of, degrees);
  const Planes3 to = out;
  each_vector(count, [&](std::size_t i) {
    const Float4 drop = depth.at(i) * height.at(i);
    const Float4 radius = sqrt(drop * (2 - drop));
    to.set(i, {radius * cos_turns(turns.at(i)), 1 - drop, radius * sin_turns(turns.at(i))});
  });
}

bool has_extent(const Shape& shape) {
  using enum Shape::Type;
  if (shape.type == box || shape.type == line || shape.type == points) return true;
  return !shape.radius.is(0) || (shape.type == ring && !shape.thickness.is(0));
}

void sample_shape(const Shape& shape, const Subjects& newborn, Places places, const ShapeSample& out) {
  const Scratch scratch;
  Sampler sampler(shape, newborn, places, out);
  switch (shape.type) {
    case Shape::Type::sphere:
      return sampler.ball(180);
    case Shape::Type::hemisphere:
      return sampler.ball(90);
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
  }
}

}  // namespace sparkfield
