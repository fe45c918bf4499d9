#include "systems/force.hpp"

namespace sparkfield {

// dv/dt = stiffness (home - p) - damping v. The divisor is that of the trapezoidal rule, which keeps
// the spring stable however stiff it is, and does not bleed an undamped one.
template <>
void act(const Spring& spring, Tile& tile, LinearTerms& /*terms*/) {
  const Lanes3 home = spring.home ? evaluate(*spring.home, tile) : tile.read3(component::home);
  const Lanes stiffness = evaluate(spring.stiffness, tile);
  const Lanes damping = evaluate(spring.damping, tile);

  each_vector(tile.count, [&](std::size_t i) {
    const Float4 dt = tile.dt.at(i);
    const Vec3x4 velocity = tile.velocity.at(i);
    const Vec3x4 force = (home.at(i) - tile.position.at(i)) * stiffness.at(i) - velocity * damping.at(i);
    const Float4 divisor = 1 + damping.at(i) * dt * 0.5F + stiffness.at(i) * dt * dt * 0.25F;
    tile.velocity.set(i, velocity + force * (dt / divisor));
  });
}

}  // namespace sparkfield
