#include "systems/force.hpp"

namespace sparkfield {

template <>
void act(const Attractor& attractor, Tile& tile, LinearTerms& /*terms*/) {
  const Lanes3 center = evaluate(attractor.center, tile);
  const Lanes strength = evaluate(attractor.strength, tile);
  const Lanes falloff = evaluate(attractor.falloff, tile);
  const Lanes radius = evaluate(attractor.radius, tile);
  const Lanes kill_radius = evaluate(attractor.kill_radius, tile);

  each_vector(tile.count, [&](std::size_t i) {
    const Vec3x4 inward = center.at(i) - tile.position.at(i);
    const Float4 squared = dot(inward, inward);
    const Float4 distance = sqrt(squared);
    const Float4 fade = select(radius.at(i) > 0, max(0, 1 - distance / radius.at(i)), 1);
    const Float4 kick = strength.at(i) * fade * tile.dt.at(i) / (1 + falloff.at(i) * squared);
    const Vec3x4 velocity = tile.velocity.at(i) + inward * (1 / (distance + tiny)) * kick;
    tile.velocity.set(i, velocity);
    if (kill_radius.is(0)) return;

    // The nearest point of this step's path, so that a fast particle cannot skip the sphere.
    const Vec3x4 path = velocity * tile.dt.at(i);
    const Float4 along = clamp(dot(inward, path) / dot(path, path), 0, 1);
    tile.dead.add(i, length(inward - path * along) < kill_radius.at(i));
  });
}

}  // namespace sparkfield
