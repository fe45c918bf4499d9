// Each collider tests the whole path of the step, so nothing tunnels. It reports the plane that the
// path crossed, and all share the response to that.
#include "systems/force.hpp"

namespace sparkfield {
namespace {

struct Contact {
  Word4 met;  // False where the path cannot have touched the collider.
  Vec3x4 normal;
  Float4 offset;  // The plane is dot(p, normal) = offset, with p relative to the collider's centre.
};

Contact sweep_sphere(Vec3x4 from, Vec3x4 path, Float4 radius) {
  // The first root of |from + t path| = radius. One that starts inside leaves by the nearest way.
  const Float4 outside = dot(from, from) - radius * radius;
  const Float4 closing = -dot(from, path);
  const Float4 discriminant = closing * closing - dot(path, path) * outside;
  const Word4 enters = (discriminant > 0) & (closing > 0);
  const Float4 t = select(enters, max(0, outside / (closing + sqrt(max(0, discriminant)))), 0);
  return {enters | ~(outside > 0), unit_or_up(from + path * min(1, t)), radius};
}

Contact sweep_box(Vec3x4 from, Vec3x4 path, Vec3x4 half) {
  struct Slab {
    Float4 enter, leave, gap;
  };
  const auto slab = [](Float4 start, Float4 travel, Float4 extent) {
    const Float4 rate = 1 / max(tiny, abs(travel));
    const Float4 behind = -(start * sign(travel));
    return Slab{(behind - extent) * rate, (behind + extent) * rate, abs(start) - extent};
  };
  const Slab x = slab(from.x, path.x, half.x);
  const Slab y = slab(from.y, path.y, half.y);
  const Slab z = slab(from.z, path.z, half.z);
  const Float4 enter = max(x.enter, max(y.enter, z.enter));
  const Float4 leave = min(x.leave, min(y.leave, z.leave));

  // From outside, the face is that of the slab entered last; from inside, the nearest.
  const Word4 outside = max(x.gap, max(y.gap, z.gap)) > 0;
  const Vec3x4 rank = select(outside, {x.enter, y.enter, z.enter}, {x.gap, y.gap, z.gap});
  const Word4 is_x = rank.x > max(rank.y, rank.z);
  const Word4 is_z = ~is_x & (rank.z > rank.y);
  const Vec3x4 normal{select(is_x, sign(from.x), 0), select(is_x | is_z, 0, sign(from.y)),
                      select(is_z, sign(from.z), 0)};
  const Word4 crosses = ~(enter > leave) & (leave > 0);
  return {~outside | crosses, normal, select(is_x, half.x, select(is_z, half.z, half.y))};
}

// Bounces must end somewhere. Slower than this much acceleration makes it in one step, a particle
// neither bounces nor counts as a collision.
constexpr float resting_acceleration = 30;

}  // namespace

void collide(const Collider& collider, Tile& tile, const Planes3& start) {
  const Scratch scratch;
  const Lanes3 center = evaluate(collider.center, tile);
  const bool is_plane = collider.type == Collider::Type::plane;
  const Lanes3 shape =
      is_plane ? normalize(tile.count, evaluate(collider.normal, tile)) : evaluate(collider.size, tile);
  const Lanes radius = evaluate(collider.radius, tile);
  const Lanes bounce = evaluate(collider.bounce, tile);
  const Lanes friction = evaluate(collider.friction, tile);

  each_vector(tile.count, [&](std::size_t i) {
    const Vec3x4 position = tile.position.at(i);
    const Vec3x4 from = start.at(i) - center.at(i);
    const Vec3x4 path = position - start.at(i);
    const Contact contact = is_plane ? Contact{~0U, shape.at(i), 0}
                            : collider.type == Collider::Type::sphere
                                ? sweep_sphere(from, path, radius.at(i))
                                : sweep_box(from, path, shape.at(i) * 0.5F);
    const Vec3x4 normal = contact.normal;
    const Float4 depth = contact.offset - dot(from + path, normal);
    const Word4 crossed = contact.met & (depth > 0);
    if (bits(crossed) == 0) return;

    // The share of the path that lies past the surface. A particle may have died before that.
    const Float4 dt = tile.dt.at(i);
    const Float4 inward = -dot(path, normal);
    const Float4 past = clamp(depth / inward, 0, 1);
    const Word4 hit = crossed & ~(past * dt < tile.age.at(i) - tile.life.at(i));

    const Vec3x4 velocity = tile.velocity.at(i);
    const Float4 along = dot(velocity, normal);
    const Float4 closing = max(0, -along);
    // Speed gained past the surface must not come back, or a ball would never rest. The final and the
    // mean speed give the acceleration a, and the impact's speed squared is closing^2 - 2 a depth.
    const Float4 gained = max(0, closing - inward / dt) * 4 * depth / dt;
    const Float4 impact = sqrt(max(0, closing * closing - gained));
    const Word4 strikes = impact > tile.step.dt * resting_acceleration;
    const Float4 impulse = closing + select(strikes, impact * bounce.at(i), 0);
    const Vec3x4 slide = velocity - normal * along;
    const Float4 braked = min(1, friction.at(i) * impulse / (length(slide) + tiny));
    tile.velocity.set(i, select(hit, velocity + normal * impulse - slide * braked, velocity));

    // The part of the path that lies past the surface is taken back: all of it for a particle that
    // dies here, and as much as friction stops for one that slides on.
    const Vec3x4 held = position - path * (collider.kill ? past : past * braked);
    const Float4 still_deep = contact.offset - dot(held - center.at(i), normal);
    tile.position.set(i, select(hit, held + normal * still_deep, position));

    tile.collided.add(i, collider.kill ? hit : hit & strikes);
    if (collider.kill) tile.dead.add(i, hit);
  });
}

}  // namespace sparkfield
