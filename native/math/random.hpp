// Random numbers without state: a hash of a particle's serial number and a salt that names the
// draw. Any order of processing gives the same numbers, and a draw can be repeated, not stored.
#pragma once

#include "math/simd.hpp"

namespace sparkfield {

// The constants are those of Chris Wellons's "lowbias32". W is a word, or four.
template <class W>
[[gnu::always_inline]] inline W scramble(W x) {
  x = (x ^ (x >> 16)) * 0x7feb352dU;
  x = (x ^ (x >> 15)) * 0x846ca68bU;
  return x ^ (x >> 16);
}

class Dice {
 public:
  // Each salt starts at its own far-off place in one long sequence.
  Dice(std::uint32_t seed, std::uint32_t salt) : start_(scramble(scramble(seed) + salt)) {}

  // Uniform in [0, 1).
  [[gnu::always_inline]] Float4 roll(Word4 serial) const {
    return to_float(scramble(serial + start_) >> 8) * 0x1p-24F;
  }

 private:
  Word4 start_;
};

}  // namespace sparkfield
