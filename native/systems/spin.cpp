#include "math/trig.hpp"
#include "systems/systems.hpp"

namespace sparkfield {

void spin_particles(Tile& tile, Lanes dt) {
  if (!tile.rows.has(component::spin)) return;
  const float* const spin = tile.rows.plane(component::spin);
  float* const rotation = tile.edit(component::rotation);
  each_vector(tile.count, [&](std::size_t i) {
    // Kept within half a turn of zero, so that an endless spin keeps its precision.
    const Float4 angle = load(rotation + i) + load(spin + i) * dt.at(i);
    store(rotation + i, angle - round(angle * (1 / tau)) * tau);
  });
}

}  // namespace sparkfield
