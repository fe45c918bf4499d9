#include "program/noise.hpp"

namespace sparkfield::program {
namespace {

// Where a coordinate lies between two planes of the lattice.
struct Axis {
  std::array<Bits, 2> key;
  Number rising;     // The weight of the second plane.
  Number steepness;  // Its slope, over 6.
};

Axis locate(Number coordinate, std::uint32_t prime) {
  const Number bounded = clamp(coordinate, -4e6F, 4e6F);
  const Number cell = floor(bounded);
  const Number t = bounded - cell;
  const Bits index = round_to_int(cell);
  return {{(index & (noise_period - 1)) * prime, ((index + 1U) & (noise_period - 1)) * prime},
          t * t * (3 - (t + t)),
          t - t * t};
}

struct Cell {
  Axis x, y, z;
  Bits seed;

  Cell(const Number3& point, Bits seed)
      : x(locate(point.x, 0x8da6b343U)),
        y(locate(point.y, 0xd8163841U)),
        z(locate(point.z, 0xcb1ab31fU)),
        seed(seed) {}

  Bits hash(std::size_t i, std::size_t j, std::size_t k) const {
    const Bits sum = x.key[i] + (y.key[j] + (z.key[k] + seed));
    return (sum ^ (sum >> 15)) * 0x846ca68bU;
  }
};

}  // namespace

Number value_noise(const Number3& point, Bits seed) {
  const Cell cell(point, seed);
  const auto edge = [&](std::size_t j, std::size_t k) {
    return mix(to_float(cell.hash(0, j, k)), to_float(cell.hash(1, j, k)), cell.x.rising);
  };
  const auto face = [&](std::size_t k) { return mix(edge(0, k), edge(1, k), cell.y.rising); };
  return mix(face(0), face(1), cell.z.rising) * 0x1p-31F;
}

// The curl of a vector potential that blends a random vector at each corner of the cell.
Number3 curl_noise(const Number3& point, Bits seed) {
  const Cell cell(point, seed);
  // A blend of the potential, with its changes from one side of the cell to the other.
  struct Blend {
    Number3 value, along_x, along_y;
  };
  const auto corner = [&](std::size_t i, std::size_t j, std::size_t k) {
    // The top bits of each shift are a different ten of the hash.
    const Bits hash = cell.hash(i, j, k);
    return Number3{to_float(hash), to_float(hash << 10), to_float(hash << 20)};
  };
  const auto edge = [&](std::size_t j, std::size_t k) {
    const Number3 near = corner(0, j, k);
    const Number3 far = corner(1, j, k);
    return Blend{mix(near, far, cell.x.rising), far - near};
  };
  const auto face = [&](std::size_t k) {
    const Blend low = edge(0, k);
    const Blend high = edge(1, k);
    return Blend{mix(low.value, high.value, cell.y.rising), mix(low.along_x, high.along_x, cell.y.rising),
                 high.value - low.value};
  };
  const Blend back = face(0);
  const Blend front = face(1);
  const Number3 dx = mix(back.along_x, front.along_x, cell.z.rising) * cell.x.steepness;
  const Number3 dy = mix(back.along_y, front.along_y, cell.z.rising) * cell.y.steepness;
  const Number3 dz = (front.value - back.value) * cell.z.steepness;
  return Number3{dy.z - dz.y, dz.x - dx.z, dx.y - dy.x} * (6 * 0.66F * 0x1p-31F);
}

}  // namespace sparkfield::program
