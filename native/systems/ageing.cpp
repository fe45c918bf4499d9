#include "systems/systems.hpp"

namespace sparkfield {

void age_particles(Tile& tile) {
  float* const age = tile.edit(component::age);
  const float* const life = tile.life.plane;
  const Lanes dt = tile.dt;
  const std::size_t count = tile.count;
  if (life == nullptr || dt.varies()) {
    for (std::size_t i = 0; i < count; i += 4) store(age + i, load(age + i) + dt.at(i));
  }
  if (life == nullptr) return;

  // Sixty steps of 1/60 sum to a hair under 1, which must still end a life of one second.
  const Float4 slack = 1.00001F;
  const Float4 step = dt.varies() ? 0 : dt.number;
  for (std::size_t i = 0; i < count; i += 4) {
    const Float4 lived = load(age + i) + step;
    store(age + i, lived);
    tile.dead.add(i, load(life + i) < lived * slack);
  }
}

}  // namespace sparkfield
