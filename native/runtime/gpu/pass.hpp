// A program that a GPU runs once for each record of 32-bit words.
#pragma once

#include "compiled/bitmap.hpp"
#include "program/program.hpp"

namespace sparkfield::gpu {

// It loads word k from slot k, and stores every word k of its result in slot `words_in + k`.
struct Pass {
  // Table `first_table + k` is field `fields[k]` of the play table.
  static constexpr Slot first_table = 128;
  // And table `first_other_table + k` is `other_tables[k]`.
  static constexpr Slot first_other_table = 2048;

  std::uint32_t words_in;
  std::uint32_t words_out;
  List<std::uint16_t> fields;
  program::Program program;
  bool is_counted = false;  // It reads no records: its one word is the number of the record that it makes.
  Bitmaps other_tables{};   // Null stands for the lists of the plays.

  // Whether every WebGL2 device takes it.
  bool fits() const {
    // A vertex's stride is at most 255 bytes, and it has at least 15 varyings of four words.
    constexpr std::size_t most_words = 60;
    // With 65,535 plays these fill a texture of 2,048 by 2,048.
    constexpr std::size_t most_fields = 64;
    // A driver would hold up the page for seconds to link more.
    constexpr std::size_t most_instructions = 12000;
    return std::max(words_in, words_out) <= most_words && fields.size() <= most_fields &&
           program.code().loop.size() <= most_instructions;
  }
};

}  // namespace sparkfield::gpu
