#include "systems/systems.hpp"

namespace sparkfield {

void age_particles(Tile& tile) {
  float* const age = tile.edit(component::age);
  const float* const life = tile.life.plane;
  const Lanes dt = tile.dt;
  const std::size_t count = tile.count;
  if (life == nullptr || dt.varies()) {
    each_vector(count, [&](std::size_t i) { store(age + i, load(age + i) + dt.at(i)); });
  }
  if (life == nullptr) return;

  // Sixty steps of 1/60 sum to a hair under 1, which must still end a life of one second.
  const Float4 slack = 1.00001F;
  const Float4 step = dt.varies() ? 0 : dt.number;
  const auto age_four = [=](std::size_t i) __attribute__((always_inline)) {
    const Float4 lived = load(age + i) + step;
    store(age + i, lived);
    return load(life + i) < lived * slack;
  };
  // Deaths fall at random, so they are gathered into words with no branch to mispredict.
  std::size_t i = 0;
  for (; i + 64 <= count; i += 64) {
    std::uint64_t word = 0;
    for (std::size_t k = 0; k < 64; k += 16) {
      const std::uint64_t sixteen = bits(age_four(i + k)) | bits(age_four(i + k + 4)) << 4U |
                                    bits(age_four(i + k + 8)) << 8U | bits(age_four(i + k + 12)) << 12U;
      word |= sixteen << k;
    }
    tile.dead.add_word(i, word);
  }
  for (; i < count; i += 4) tile.dead.add(i, age_four(i));
}

}  // namespace sparkfield
