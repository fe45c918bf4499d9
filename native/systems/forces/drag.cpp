#include "systems/force.hpp"

namespace sparkfield {

// dv/dt = rate * (the world's wind - v)
template <>
void act(const Drag& drag, Tile& tile, LinearTerms& terms) {
  const Lanes rate = evaluate(drag.rate, tile);
  const Vec3& wind = tile.step.wind;
  terms.accelerate({{wind[0], wind[1], wind[2]}}, rate);
  terms.damp(rate);
}

}  // namespace sparkfield
