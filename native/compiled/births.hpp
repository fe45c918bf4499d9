// Which key and which moment each birth has. W is a word and N a number: plain, in lanes or symbolic.
#pragma once

#include <utility>

#include "math/random.hpp"

namespace sparkfield {

// Of the start particle of a world's play of that number.
template <class W>
W root_key(W seed, W number) {
  return derive_key<W>(seed ^ ~0U, number);
}

// These two give the first of a request's keys. A child's follows from its emitter's, its source and its
// number, and so from nothing else in the world.
template <class W>
W stream_key(W emitter, std::uint32_t salt, W births_before) {
  return scramble(emitter + salt) + births_before;
}
template <class W>
W burst_key(W emitter, std::uint32_t salt, W bursts_before) {
  return derive_key<W>(emitter + salt, bursts_before);
}

// A burst takes place if the draw of this is below its chance.
template <class W>
W chance_key(W of_burst) {
  return of_burst ^ ~0U;
}

// How long before the end of the step a birth of a request is, and its place in its burst.
template <class N>
[[gnu::always_inline]] inline std::pair<N, N> time_and_place(N number, N burst_size, N early, N spacing) {
  const N burst = floor(number / burst_size);
  return {early - min(early, burst * spacing), number - burst * burst_size};
}

}  // namespace sparkfield
