// On a GPU a particle is one record of 32-bit words, and a program turns each record into another. These
// are a kind's own step and pack programs with their slots renamed to suit.
#pragma once

#include <memory>

#include "compiled/kind.hpp"
#include "program/program.hpp"

namespace sparkfield::gpu {

// It loads word k from slot k, and stores every word k of its result in slot `words_in + k`.
struct Pass {
  // Table `first_table + k` is field `fields[k]` of the play table.
  static constexpr Slot first_table = 128;

  std::uint32_t words_in;
  std::uint32_t words_out;
  List<std::uint16_t> fields;
  program::Program program;
};

// Both read every field of a play from the table, so no change to the plays calls for another shader.
class Passes {
 public:
  // Null if they are beyond what every WebGL2 device takes.
  static std::unique_ptr<Passes> of(const Kind& kind, const Layout& layout);
  Passes(const Kind& kind, const Layout& layout);

  // The plane of each word of a record. One more word follows: the steps since the particle died.
  List<Slot> planes;
  std::array<std::uint32_t, attribute_count> offsets{};  // In bytes, in what `pack` gives.
  Pass step, pack;
};

}  // namespace sparkfield::gpu
