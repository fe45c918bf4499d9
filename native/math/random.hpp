// Random numbers without state: a hash of a key. Any order of processing gives the same numbers, and
// a draw can be repeated, not stored.
#pragma once

#include <cstdint>
#include <type_traits>

namespace sparkfield {

// The constants are those of Chris Wellons's "lowbias32". W is a word, plain or symbolic.
template <class W>
[[gnu::always_inline]] inline W scramble(W x) {
  x = (x ^ (x >> 16)) * 0x7feb352dU;
  x = (x ^ (x >> 15)) * 0x846ca68bU;
  return x ^ (x >> 16);
}

// A far-off place in the one long sequence of keys, for each `part` of what `key` names.
template <class W = std::uint32_t>
inline W derive_key(std::type_identity_t<W> key, std::type_identity_t<W> part) {
  return scramble(scramble(key) + part);
}

// Uniform in [0, 1). Neighbouring keys give unrelated numbers.
inline float draw(std::uint32_t key) { return static_cast<float>(scramble(key) >> 8U) * 0x1p-24F; }

}  // namespace sparkfield
