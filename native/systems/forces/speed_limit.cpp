#include "systems/force.hpp"

namespace sparkfield {

template <>
void act(const SpeedLimit& limit, Tile& tile, LinearTerms& /*terms*/) {
  const Lanes most = evaluate(limit.speed, tile);
  for (std::size_t i = 0; i < tile.count; i += 4) {
    const Vec3x4 velocity = tile.velocity.at(i);
    tile.velocity.set(i, velocity * min(1, most.at(i) / length(velocity)));
  }
}

}  // namespace sparkfield
