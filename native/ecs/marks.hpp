#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "base/list.hpp"

namespace sparkfield {

// One bit for each particle of a manager: whether it is marked for removal.
class Marks {
 public:
  // Returns whether the mark is new.
  [[gnu::always_inline]] bool set(std::uint32_t index) {
    std::uint64_t& word = words_[index / 64];
    const std::uint64_t before = word;
    word |= std::uint64_t{1} << (index % 64);
    count_ += static_cast<std::uint32_t>(word != before);
    return word != before;
  }

  std::uint32_t count() const { return count_; }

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

  // Makes room for so many particles, and for reading one mark past them.
  void cover(std::uint32_t count) {
    if (count / 64 >= words_.size()) words_.resize(words_for(count));
  }
  // Unmarks all, and covers no more than it must.
  void reset(std::uint32_t count) {
    words_.assign(words_for(count), 0);
    count_ = 0;
  }
  std::size_t bytes() const { return words_.size() * sizeof(std::uint64_t); }

 private:
  static std::size_t words_for(std::uint32_t count) { return std::bit_ceil(count / 64 + 1); }
  std::uint64_t word(bool marked, std::uint32_t index) const {
    return marked ? words_[index / 64] : ~words_[index / 64];
  }

  List<std::uint64_t> words_;
  std::uint32_t count_ = 0;
};

}  // namespace sparkfield
