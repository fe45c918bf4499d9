#include "compiler/systems/solids.hpp"

#include "compiler/systems/outlines.hpp"
#include "program/functions.hpp"

namespace sparkfield {
namespace {

// Half the least thickness of a box. With none, it would have no inside to be pushed out of.
constexpr float thinnest = 1e-5F;

Meeting sweep_plane(const Solid& first, const Solid& last, const Number3& from, const Number3& to) {
  const Number level = dot(last.center, last.shape);
  const Number height = dot(from, first.shape) - dot(first.center, first.shape);
  const Number end_height = dot(to, last.shape) - level;
  const Truth is_met = end_height < 0;
  const Number3 shift = last.center - first.center;
  const Number rise_by_turning = dot(from - first.center, first.shape - last.shape);
  return {is_met,
          is_met,
          max(0, height) / (max(0, height) - end_height),
          last.shape,
          level,
          shift + last.shape * rise_by_turning,
          extent_of(last.center)};
}

// The first root of |start + t path| = radius + t growth.
Meeting sweep_ball(const Solid& first, const Solid& last, const Number3& from, const Number3& to) {
  const Number3 start = from - first.center;
  const Number3 path = (to - from) - (last.center - first.center);
  const Number radius = first.shape.x;
  const Number growth = last.shape.x - radius;
  const Number outside = dot(start, start) - radius * radius;
  const Number closing = radius * growth - dot(start, path);
  // By the cross product, since the plain form cancels for a path that is long beside the ball.
  const Number3 sweep = path * radius - start * growth;
  const Number3 miss = cross(start, path);
  const Number discriminant = dot(sweep, sweep) - dot(miss, miss);
  const Number divisor = closing + sqrt(max(0, discriminant));
  const Truth is_inside = outside <= 0;
  const Truth is_near = is_inside | ((discriminant > 0) & (divisor > outside));

  const Number share = select(is_inside, Number(), outside / divisor);
  const Number3 normal = unit_or_up(start + path * share);
  const Number level = dot(last.center, normal) + last.shape.x;
  return {is_near,
          is_near & (dot(to, normal) < level),
          share,
          normal,
          level,
          last.center - first.center + normal * growth,
          extent_of(last.center) + radius};
}

Meeting sweep_box(const Solid& first, const Solid& last, const Number3& from, const Number3& to) {
  Truth is_near(true);
  Number3 gap, enter, side;
  Number leave = 2;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Number start = from[axis] - first.center[axis];
    side[axis] = side_of(start);
    // Heights above the face that the path starts nearer to, and above the one behind it.
    const Number end = (to[axis] - last.center[axis]) * side[axis];
    const Number near = gap[axis] = abs(start) - first.shape[axis];
    const Number near_end = end - last.shape[axis];
    const Number far = abs(start) + first.shape[axis];
    const Number far_end = -end - last.shape[axis];
    is_near = is_near & (min(near, near_end) < 0);
    enter[axis] = select(near > 0, near / (near - near_end), -1);
    leave = min(
        leave, select(far_end > 0, far / (far + far_end), select(near_end > 0, near / (near - near_end), 2)));
  }
  // From outside, the face is that of the slab entered last; from inside, the nearest.
  const Number entered = max(enter.x, max(enter.y, enter.z));
  const Number3 rank = select(entered >= 0, enter, gap);
  const Truth is_x = rank.x > max(rank.y, rank.z);
  const Truth is_z = ~is_x & (rank.z > rank.y);
  const Number3 normal{select(is_x, side.x, 0), select(is_x | is_z, Number(), side.y),
                       select(is_z, side.z, 0)};
  const Number3 face{abs(normal.x), abs(normal.y), abs(normal.z)};
  const Number level = dot(last.center, normal) + dot(last.shape, face);
  // The slack keeps a path from slipping between two boxes that only touch.
  const Truth is_met = is_near & (entered <= leave + 1e-6F) & (dot(to, normal) < level);
  return {is_near, is_met, max(0, entered), normal, level,
          last.center - first.center + normal * dot(last.shape - first.shape, face),
          // What slides off a thick box must clear the edge of a flat one.
          abs(dot(last.center, normal)) + dot(last.shape, face) + thinnest / rounding};
}

}  // namespace

Solid Solid::of(const Collider& collider, Context& context, const Number3& place, Number play_extent) {
  if (collider.type == Collider::Type::path) {
    const EdgePoint edge =
        nearest_edge(*context.scope, context.scope->effect.find_path(collider.path.value_or("")), place);
    return {Collider::Type::plane, edge.place, edge.outward * -1};
  }
  Solid solid{collider.type, context.vector(collider.center)};
  if (collider.type == Collider::Type::plane) solid.shape = unit_or_up(context.vector(collider.normal));
  if (collider.type == Collider::Type::sphere) solid.shape.x = context.number(collider.radius);
  if (collider.type == Collider::Type::box) {
    // Rounding a position must not take it to the far side.
    const Number least = max(thinnest, rounding * (extent_of(solid.center) + play_extent));
    const Number3 half = context.vector(collider.size) * 0.5F;
    solid.shape = {max(half.x, least), max(half.y, least), max(half.z, least)};
  }
  return solid;
}

Solid Solid::grown(Number radius) const {
  if (type == Collider::Type::plane) return {type, center + shape * radius, shape};
  return {type, center, shape + Number3{radius, radius, radius}};
}

Solid Solid::toward(const Solid& later, Number share) const {
  return {type, mix(center, later.center, share), mix(shape, later.shape, share)};
}

Meeting sweep(const Solid& first, const Solid& last, const Number3& from, const Number3& to) {
  if (first.type == Collider::Type::plane) return sweep_plane(first, last, from, to);
  return first.type == Collider::Type::sphere ? sweep_ball(first, last, from, to)
                                              : sweep_box(first, last, from, to);
}

}  // namespace sparkfield
