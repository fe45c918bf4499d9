// The curl of a vector potential. Each lattice corner holds a random vector c, blended with the
// weight w = wx wy wz, so the curl is the sum over the corners of grad(w) x c.
#include "math/noise.hpp"

namespace sparkfield {
namespace {

struct Axis {
  std::array<Word4, 2> key;
  std::array<Float4, 2> weight;
  std::array<Float4, 2> slope;

  [[gnu::always_inline]] Axis(Float4 coordinate, std::uint32_t prime) {
    const Float4 bounded = clamp(coordinate, -4e6F, 4e6F);
    const Float4 cell = floor(bounded);
    const Float4 t = bounded - cell;
    const Word4 index = round_to_int(cell);
    const Float4 rising = t * t * (3 - 2 * t);
    const Float4 steepness = 6 * t * (1 - t);
    key = {(index & (noise_period - 1)) * prime, ((index + 1U) & (noise_period - 1)) * prime};
    weight = {1 - rising, rising};
    slope = {-steepness, steepness};
  }
};

}  // namespace

Vec3x4 curl_noise(Vec3x4 point, std::uint32_t seed) {
  const Axis x(point.x, 0x8da6b343U);
  const Axis y(point.y, 0xd8163841U);
  const Axis z(point.z, 0xcb1ab31fU);
  Vec3x4 curl{0, 0, 0};
  const auto add_edge = [&](std::size_t j, std::size_t k) __attribute__((always_inline)) {
    const auto corner = [&](std::size_t i) __attribute__((always_inline)) {
      Word4 hash = x.key[i] + y.key[j] + z.key[k] + seed;
      hash = (hash ^ (hash >> 15)) * 0x846ca68bU;
      hash = hash ^ (hash >> 16);
      // The top bits of each shift are a different ten of the hash.
      return Vec3x4{to_float(hash), to_float(hash << 11), to_float(hash << 22)};
    };
    // Both corners of an edge along x share their other two weights, so they are blended first.
    const Vec3x4 near = corner(0);
    const Vec3x4 change = corner(1) - near;
    const Vec3x4 c = near + change * x.weight[1];
    const Float4 along_x = x.slope[1] * y.weight[j] * z.weight[k];
    const Float4 along_y = y.slope[j] * z.weight[k];
    const Float4 along_z = y.weight[j] * z.slope[k];
    curl = curl + Vec3x4{along_y * c.z - along_z * c.y, along_z * c.x - along_x * change.z,
                         along_x * change.y - along_y * c.x};
  };
  // Written out, so that the weights stay in registers.
  add_edge(0, 0);
  add_edge(1, 0);
  add_edge(0, 1);
  add_edge(1, 1);
  return curl * (0.66F * 0x1p-31F);
}

}  // namespace sparkfield
