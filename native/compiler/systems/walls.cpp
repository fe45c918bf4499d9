#include "compiler/systems/walls.hpp"

#include "compiler/systems/solids.hpp"

namespace sparkfield {
namespace {

// The plane that touches a solid where that is nearest to a place.
Wall wall_of(const Solid& solid, const Number3& place) {
  const Number3 own = place - solid.center;
  if (solid.type == Collider::Type::plane) return {solid.shape, dot(solid.center, solid.shape)};
  if (solid.type == Collider::Type::sphere) {
    const Number3 normal = unit_or_up(own);
    return {normal, dot(solid.center, normal) + solid.shape.x};
  }
  const Number3 gap{abs(own.x) - solid.shape.x, abs(own.y) - solid.shape.y, abs(own.z) - solid.shape.z};
  const Truth is_x = gap.x > max(gap.y, gap.z);
  const Truth is_z = ~is_x & (gap.z > gap.y);
  const Number3 normal{select(is_x, side_of(own.x), 0), select(is_x | is_z, Number(), side_of(own.y)),
                       select(is_z, side_of(own.z), 0)};
  return {normal, dot(place, normal) - max(gap.x, max(gap.y, gap.z))};
}

Wall in_play(const Placement& play, const Number3& normal, Number level, Number friction) {
  return {play.basis.turn_back(normal), (level - dot(play.origin, normal)) / play.scale, friction};
}

// runtime/contact_finder.hpp finds the nearest of the world's.
void add_world_walls(Builder& b, const Stepping& s, Number friction, List<Wall>& walls) {
  const Placement play = b.placement();
  store3(b.kind.neighbors.probe, work::walls, s.now.position);
  b.kind.neighbors.probe.add(
      program::store(work::walls + 3, 3 * s.radius * play.scale + length(s.now.velocity) * s.dt));
  for (Slot k = 0; k < work::most_walls; ++k) {
    const Slot planes = work::walls + 4 * k;
    walls.push_back(
        in_play(play, program::load3(planes), program::load(planes + 3) + s.radius * play.scale, friction));
  }
}

void add_edges(Builder& b, Context& context, const Stepping& s, Number friction, List<Wall>& walls) {
  const Placement play = b.placement();
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const Number size = b.input(input::view_size + axis);
    const Number center = b.input(input::view_center + axis);
    const Number half =
        max(1e-6F, size * 0.5F + (context.number(b.type.edge_margin) - s.radius) * play.scale);
    // Only the nearer of the two can matter.
    Number3 normal;
    normal[axis] = -side_of(s.now.position[axis] - center);
    walls.push_back(
        in_play(play, normal, select(size > 0, center * normal[axis] - half, -limits::births), friction));
  }
}

}  // namespace

List<Wall> record_walls(Builder& b, Context& context, const Stepping& s, const Body& body,
                        Number edge_friction) {
  List<Wall> walls;
  Context now = context;
  now.param = [&](std::size_t number) { return b.play_field(field::eased_param(number)); };
  for (const Collider& collider : b.type.colliders) {
    if (collider.kill) continue;
    if (collider.meets_world()) {
      if (b.kind.wall_layers == 0) add_world_walls(b, s, context.number(collider.friction), walls);
      b.kind.wall_layers |= collider.layer_mask();
    }
    if (collider.type == Collider::Type::world) continue;
    Wall& wall = walls.emplace_back(
        wall_of(Solid::of(collider, now, body.position, 0).grown(s.radius), body.position));
    wall.friction = context.number(collider.friction);
    if (collider.fallback) wall.level = select(b.world_has_colliders(), Number(-limits::births), wall.level);
  }
  if (b.type.edges == ParticleType::Edges::bounce) add_edges(b, context, s, edge_friction, walls);

  // A particle that comes in fast enough to bounce must get there, so that it does, and is heard.
  const Number resting_speed = 3 * s.dt * max(10, length(body.acceleration));
  for (Wall& wall : walls)
    wall.level =
        select(dot(body.velocity, wall.normal) < -resting_speed, Number(-limits::births), wall.level);
  return walls;
}

}  // namespace sparkfield
