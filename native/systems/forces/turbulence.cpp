#include "math/noise.hpp"
#include "systems/force.hpp"

namespace sparkfield {

template <>
void act(const Turbulence& turbulence, Tile& tile, LinearTerms& /*terms*/) {
  const Lanes strength = evaluate(turbulence.strength, tile);
  const Lanes size = evaluate(turbulence.size, tile);

  // The field drifts askew to its lattice. Wrapping in doubles keeps it smooth after any time.
  const auto drift = [&](double share) {
    const double periods = tile.step.time * turbulence.speed * share / noise_period;
    return static_cast<float>((periods - std::floor(periods)) * noise_period);
  };
  const Vec3x4 offset{drift(0.48), drift(-0.64), drift(0.6)};
  const std::uint32_t seed = scramble(tile.seed);

  each_vector(tile.count, [&](std::size_t i) {
    const Vec3x4 curl = curl_noise(tile.position.at(i) * (1 / size.at(i)) + offset, seed);
    tile.velocity.set(i, tile.velocity.at(i) + curl * (strength.at(i) * tile.dt.at(i)));
  });
}

}  // namespace sparkfield
