// The programs that have been made from an entry point, or from several in a row, each for the plays as they
// then were.
#pragma once

#include <memory>

#include "compiled/compiled_effect.hpp"
#include "runtime/kind_program.hpp"

namespace sparkfield {

class ProgramCache {
 public:
  // The memory that making a program takes, at most.
  static constexpr std::size_t bytes_a_node = 400;

  // The last one found, if the plays have not changed since in a way that could matter.
  [[gnu::always_inline]] KindProgram* current(const PlayTable& plays) const {
    return plays.stamp() == stamp_ ? current_ : nullptr;
  }
  // The entry points are the same in every call. Null when memory has run out.
  KindProgram* find(const CompiledEffect& effect, std::span<const EntryPoint* const> entries,
                    const PlayTable& plays);

 private:
  // For each entry point, what is assumed of each play read that its graph has, then whether the world has
  // colliders, and whether plays are rescaled, and move.
  using Assumptions = List<program::NodeId>;
  struct Variant {
    Assumptions assumptions;
    std::unique_ptr<KindProgram> program;
  };

  std::uint64_t stamp_ = 0;
  KindProgram* current_ = nullptr;  // For plays with that stamp.
  List<Variant> variants_;          // The last used comes last.
  List<List<std::uint8_t>> used_;   // By entry point and node.
};

}  // namespace sparkfield
