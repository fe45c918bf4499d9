// The programs that have been made from an effect's entry points, each for the plays as they then were.
#pragma once

#include <memory>

#include "compiled/compiled_effect.hpp"
#include "program/program.hpp"
#include "runtime/plays/play_table.hpp"

namespace sparkfield {

class ProgramCache {
 public:
  // The memory that making a program takes, at most.
  static constexpr std::size_t bytes_a_node = 320;

  // Null when memory has run out.
  [[gnu::always_inline]] program::Program* find(const KindGraph& graph, const EntryPoint& entry,
                                                const PlayTable& plays) {
    return plays.stamp() == stamp_ ? current_ : find_variant(graph, entry, plays);
  }

 private:
  // What is assumed of each play read that the graph has, then whether plays are rescaled, and move.
  using Assumptions = List<program::NodeId>;
  struct Variant {
    Assumptions assumptions;
    std::unique_ptr<program::Program> program;
  };

  program::Program* find_variant(const KindGraph& graph, const EntryPoint& entry, const PlayTable& plays);

  List<Variant> variants_;  // The last used comes last.
  List<std::uint8_t> used_;
  std::uint64_t stamp_ = 0;
  program::Program* current_ = nullptr;  // For plays with that stamp.
};

}  // namespace sparkfield
