#include "systems/force.hpp"

namespace sparkfield {

template <>
void act(const SpeedLimit& limit, Tile& tile, LinearTerms& /*terms*/) {
  const Lanes most = evaluate(limit.speed, tile);
  each_vector(tile.count, [&](std::size_t i) {
    const Vec3x4 velocity = tile.velocity.at(i);
    tile.velocity.set(i, velocity * min(1, most.at(i) / length(velocity)));
  });
}

}  // namespace sparkfield
