#include "systems/force.hpp"

namespace sparkfield {

template <>
void act(const Gravity& gravity, Tile& tile, LinearTerms& terms) {
  if (is_drawn_at_birth(gravity)) return;
  terms.accelerate(evaluate(gravity.acceleration, tile), tile.of_play(field::scale));
}

}  // namespace sparkfield
