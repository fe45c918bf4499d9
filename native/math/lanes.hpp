// Systems work on tiles of at most `tile_size` particles. An input of a kernel is `Lanes`: a plane
// with a float for each particle, or one number for them all. Kernels run in whole vectors, so every
// plane can be read and written up to three floats past its count.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <tuple>

#include "math/simd.hpp"

namespace sparkfield {

inline constexpr std::size_t tile_size = 1024;

// A word that can share an array with floats.
#if defined(_MSC_VER)
using Word = std::uint32_t;
#else
using Word [[gnu::may_alias]] = std::uint32_t;
#endif

inline Word* words(float* plane) { return reinterpret_cast<Word*>(plane); }
inline const Word* words(const float* plane) { return reinterpret_cast<const Word*>(plane); }

// Calls `f(i)` for the first particle of each vector. `count` is at least 1. The test comes last because
// V8 lifts constants out of a loop only if its body is sure to run, and -Oz leaves a `for` as it is.
template <class F>
[[gnu::always_inline]] inline void each_vector(std::size_t count, F f) {
  std::size_t i = 0;
  do {
    f(i);
  } while ((i += 4) < count);
}

struct Lanes {
  const float* plane = nullptr;
  float number = 0;

  Lanes() = default;
  Lanes(float for_all) : number(for_all) {}
  static Lanes of(const float* plane) {
    Lanes lanes;
    lanes.plane = plane;
    return lanes;
  }

  bool varies() const { return plane != nullptr; }
  bool is(float x) const { return plane == nullptr && number == x; }
  [[gnu::always_inline]] Float4 at(std::size_t i) const {
    return plane != nullptr ? load(plane + i) : Float4(number);
  }
  float operator[](std::size_t i) const { return plane != nullptr ? plane[i] : number; }
};

// Planes for intermediate results, from a stack. A Scratch frees those taken while it lived.
class Scratch {
 public:
  Scratch() : mark_(used_) {}
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { used_ = mark_; }

  static float* take() {
    // The limit on nested values keeps every valid effect far below this.
    if (used_ == planes_.size()) std::abort();
    return planes_[used_++].data();
  }

 private:
  // The extra cache line keeps equal indices of different planes out of one cache set.
  alignas(16) static inline thread_local std::array<std::array<float, tile_size + 16>, 112> planes_;
  static inline thread_local std::size_t used_ = 0;
  std::size_t mark_;
};

// Reads Lanes with no branch: one number is a vector in memory, whose index is always masked to 0.
class LaneReader {
 public:
  [[gnu::always_inline]] LaneReader(Lanes lanes, std::array<float, 4>& space)
      : from_(lanes.varies() ? lanes.plane : space.data()), mask_(lanes.varies() ? ~std::size_t{0} : 0) {
    store(space.data(), lanes.number);
  }
  [[gnu::always_inline]] Float4 at(std::size_t i) const { return load(from_ + (i & mask_)); }

 private:
  const float* from_;
  std::size_t mask_;
};

// Applies `f` lane by lane. Where no input varies it runs once, and the result is one number too.
template <class F, class... In>
Lanes transform_to(float* out, std::size_t count, F f, In... in) {
  const bool varies = (... || in.varies());
  std::array<float, 4> once;
  float* const to = varies ? out : once.data();
  std::array<std::array<float, 4>, sizeof...(In)> spaces;
  const auto run = [&](auto... readers) {
    each_vector(varies ? count : 1, [&](std::size_t i) { store(to + i, f(readers.at(i)...)); });
  };
  std::apply([&](auto&... space) { run(LaneReader(in, space)...); }, spaces);
  return varies ? Lanes::of(out) : once[0];
}

// `out` may be the plane of an input. It is left alone where the result is one number.
Lanes multiply(float* out, std::size_t count, Lanes a, Lanes b);
Lanes multiply_add(float* out, std::size_t count, Lanes a, Lanes b, Lanes addend);
void fill(float* out, std::size_t count, Lanes from);

// One bit for each particle of a tile.
class TileMask {
 public:
  [[gnu::always_inline]] void add(std::size_t i, Word4 mask) {
    const std::uint64_t lanes = bits(mask);
    if (lanes != 0) words_[i / 64] |= lanes << (i % 64);
  }
  // 64 particles at once, from a multiple of 64.
  void add_word(std::size_t i, std::uint64_t word) { words_[i / 64] |= word; }

  template <class F>
  void for_each(std::size_t count, F f) const {
    for (std::size_t base = 0; base < count; base += 64) {
      for (std::uint64_t word = words_[base / 64]; word != 0; word &= word - 1) {
        const std::size_t i = base + std::countr_zero(word);
        if (i < count) f(i);
      }
    }
  }

 private:
  std::array<std::uint64_t, tile_size / 64> words_{};
};

}  // namespace sparkfield
