#pragma once

#include <bit>

#include "compiled/bitmap.hpp"

namespace sparkfield {

// The numbers of the parameters that are lists, play by play. Formulas index them, so they lie side by side.
class ListTable {
 public:
  explicit ListTable(std::size_t numbers_of_play = 0) : numbers_of_play_(numbers_of_play) {}

  void resize(std::size_t slots) { words_.resize(slots * numbers_of_play_); }
  void set(std::size_t slot, std::size_t first, std::span<const float> numbers) {
    std::uint32_t* word = &words_[slot * numbers_of_play_ + first];
    for (const float number : numbers) *word++ = std::bit_cast<std::uint32_t>(number);
    version_ = next_version();
  }

  float* data() { return reinterpret_cast<float*>(words_.data()); }
  TableView view() const { return {words_, version_}; }

 private:
  std::size_t numbers_of_play_;
  List<std::uint32_t> words_;
  std::uint64_t version_ = 0;
};

}  // namespace sparkfield
