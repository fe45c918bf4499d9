#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace sparkfield {

// One bit for each particle of a manager: whether it is marked for removal.
class Marks {
 public:
  // Returns whether the mark is new.
  [[gnu::always_inline]] bool set(std::uint32_t index) {
    std::uint64_t& word = words_[index / 64];
    const std::uint64_t before = word;
    word |= std::uint64_t{1} << (index % 64);
    return word != before;
  }

  [[gnu::always_inline]] bool has(std::uint32_t index) const {
    return (words_[index / 64] >> (index % 64) & 1U) != 0;
  }

  // The first index in [from, end) in the wanted state, or `end`.
  [[gnu::always_inline]] std::uint32_t find(bool marked, std::uint32_t from, std::uint32_t end) const {
    for (; from < end; from = (from | 63U) + 1) {
      const std::uint64_t ahead = word(marked, from) >> (from % 64);
      if (ahead != 0) return std::min<std::uint32_t>(end, from + std::countr_zero(ahead));
    }
    return end;
  }

  // One past the last index in [begin, end) in the wanted state, or `begin`.
  std::uint32_t find_last(bool marked, std::uint32_t begin, std::uint32_t end) const {
    for (; end > begin; end = (end - 1) & ~63U) {
      const std::uint64_t behind = word(marked, end - 1) << (63 - (end - 1) % 64);
      if (behind != 0) return std::max<std::uint32_t>(begin, end - std::countl_zero(behind));
    }
    return begin;
  }

  void clear(std::uint32_t count) { std::fill_n(words_.begin(), (count + 63) / 64, 0); }

 private:
  std::uint64_t word(bool marked, std::uint32_t index) const {
    return marked ? words_[index / 64] : ~words_[index / 64];
  }

  std::array<std::uint64_t, 1024> words_{};
};

}  // namespace sparkfield
