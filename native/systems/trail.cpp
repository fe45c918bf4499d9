#include "systems/trail.hpp"

#include "systems/systems.hpp"

namespace sparkfield {

void record_trails(Tile& tile) {
  if (!tile.rows.has(component::trail)) return;
  const TrailRing ring(*tile.kind.type->look->trail, tile.step.time);
  const Lanes3 previous = tile.read3(component::previous);

  // A sample on the very start of the step is taken again, lest rounding lose it between two steps.
  for (std::uint32_t k = 0; k < ring.samples && ring.age(k) <= tile.step.dt * 1.001F; ++k) {
    const Planes3 sample = tile.edit3(ring.component(k), ring.plane(k));
    each_vector(tile.count, [&](std::size_t i) {
      const Vec3x4 now = tile.position.at(i);
      sample.set(i, now + (previous.at(i) - now) * min(1, ring.age(k) / tile.dt.at(i)));
    });
  }
}

}  // namespace sparkfield
