#include "program/noise.hpp"

#include "program/functions.hpp"

namespace sparkfield::program {
namespace {

// Where a coordinate lies between two planes of the lattice.
struct Axis {
  std::array<Bits, 2> key;
  Number rising;  // The weight of the second plane.
};

Axis locate(Number coordinate, std::uint32_t prime) {
  const Number bounded = clamp(coordinate, -4e6F, 4e6F);
  const Number cell = floor(bounded);
  const Number t = bounded - cell;
  const Bits index = round_to_int(cell);
  return {{(index & (noise_period - 1)) * prime, ((index + 1U) & (noise_period - 1)) * prime},
          t * t * (3 - (t + t))};
}

Number from_nearest_whole(Number x) { return x - round(x); }

// A cubic that is much like a sine, and far cheaper. It reaches 0.048.
Number wave(Number turns) {
  const Number t = from_nearest_whole(turns);
  return t * (0.25F - t * t);
}

// To axes that are askew to the world's, or back: the mirror image in the line x = y = z.
Number3 reflected(const Number3& v) {
  const Number shared = (v.x + v.y + v.z) * (2.0F / 3);
  return Number3{shared, shared, shared} - v;
}

}  // namespace

Number value_noise(const Number3& point, Bits seed) {
  const Axis x = locate(point.x, 0x8da6b343U);
  const Axis y = locate(point.y, 0xd8163841U);
  const Axis z = locate(point.z, 0xcb1ab31fU);
  const auto corner = [&](std::size_t i, std::size_t j, std::size_t k) {
    const Bits sum = x.key[i] + (y.key[j] + (z.key[k] + seed));
    return to_float((sum ^ (sum >> 15)) * 0x846ca68bU);
  };
  const auto edge = [&](std::size_t j, std::size_t k) {
    return mix(corner(0, j, k), corner(1, j, k), x.rising);
  };
  const auto face = [&](std::size_t k) { return mix(edge(0, k), edge(1, k), y.rising); };
  return mix(face(0), face(1), z.rising) * 0x1p-31F;
}

// The flow along each axis depends only on the other two, so there is no divergence. It is three waves,
// of which the first bends the others, so that no grid shows.
Number3 curl_noise(const Number3& point, Bits seed, Number strength) {
  // Waves in a period. They are multiples of 3 because the reflection divides by it.
  static constexpr float frequencies[3][3]{{135, 72, 96}, {84, 141, 111}, {63, 123, 156}};
  constexpr float to_unit_length = 10.3F;

  Number3 periods;
  for (std::size_t axis = 0; axis < 3; ++axis)
    periods[axis] = from_nearest_whole(point[axis] * (1.0F / noise_period));
  const Number3 askew = reflected(periods);

  Number3 flow;
  for (std::uint32_t axis = 0; axis < 3; ++axis) {
    const auto phase = [&](std::uint32_t k, std::size_t along) {
      return askew[along % 3] * frequencies[axis][k] + draw(seed * 9U + (3 * axis + k));
    };
    const Number first = wave(phase(0, axis + 1));
    const Number u = phase(1, axis + 1);
    const Number w = phase(2, axis + 2) + 4 * first;
    flow[axis] = first + wave(u + w) + wave(u - w);
  }
  return reflected(flow) * (strength * to_unit_length);
}

}  // namespace sparkfield::program
