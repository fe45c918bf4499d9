#include "systems/force.hpp"

namespace sparkfield {

// dv/dt = rate * (velocity - v)
template <>
void act(const Wind& wind, Tile& tile, LinearTerms& terms) {
  const Lanes rate = evaluate(wind.rate, tile);
  const Lanes scaled_rate = multiply(Scratch::take(), tile.count, rate, tile.of_play(field::scale));
  terms.accelerate(evaluate(wind.velocity, tile), scaled_rate);
  terms.damp(rate);
}

}  // namespace sparkfield
