// On a GPU a particle is one record of 32-bit words, and a program turns each record into another. These
// are a kind's own step and pack programs with their slots renamed to suit.
#pragma once

#include <memory>

#include "compiled/compiled_effect.hpp"
#include "compiled/kind.hpp"
#include "program/program.hpp"
#include "runtime/gpu/birth_pass.hpp"

namespace sparkfield::gpu {

// They read every field of a play from the table, so no change to the plays calls for another shader.
class Passes {
 public:
  // Null if they are beyond what every WebGL2 device takes.
  static std::unique_ptr<Passes> of(const CompiledEffect& effect, const Kind& kind);
  Passes(const Kind& kind, const Layout& layout);

  // The plane of each word of a record. One more word follows: the steps since the particle died.
  List<Slot> planes;
  std::array<std::uint32_t, attribute_count> offsets{};  // In bytes, in what `pack` gives.
  Pass step, pack;
  List<std::unique_ptr<BirthPass>> births;  // Of the sources whose births a shader can make.
};

}  // namespace sparkfield::gpu
