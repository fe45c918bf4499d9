#include "systems/force.hpp"

namespace sparkfield {

template <>
void act(const Vortex& vortex, Tile& tile, LinearTerms& /*terms*/) {
  const Lanes3 center = evaluate(vortex.center, tile);
  const Lanes3 axis = normalize(tile.count, evaluate(vortex.axis, tile));
  const Lanes pull = evaluate(vortex.pull, tile);
  const Lanes swirl = evaluate(vortex.swirl, tile);
  const Lanes lift = evaluate(vortex.lift, tile);
  const Lanes falloff = evaluate(vortex.falloff, tile);
  const Planes3 position = tile.position;
  const Planes3 velocity = tile.velocity;
  const Lanes dt = tile.dt;

  each_vector(tile.count, [&](std::size_t i) {
    const Vec3x4 up = axis.at(i);
    const Vec3x4 from_center = position.at(i) - center.at(i);
    const Vec3x4 from_axis = from_center - up * dot(from_center, up);
    const Float4 squared = dot(from_axis, from_axis);
    const Vec3x4 outward = from_axis * (1 / (sqrt(squared) + tiny));
    const Vec3x4 acceleration = cross(up, outward) * swirl.at(i) - outward * pull.at(i) + up * lift.at(i);
    velocity.set(i, velocity.at(i) + acceleration * (dt.at(i) / (1 + falloff.at(i) * squared)));
  });
}

}  // namespace sparkfield
