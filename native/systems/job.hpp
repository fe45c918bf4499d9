// A kind's graph is recorded for the general case, in which every play differs in everything and moves.
// A job is some outputs of it. Its program is made for the plays as they are, when it is first needed.
#pragma once

#include <memory>

#include "program/program.hpp"
#include "systems/play_table.hpp"

namespace sparkfield {

// A place where a graph reads the play table, with what can stand for it.
struct PlayRead {
  std::uint16_t field;
  program::NodeId lookup;
  program::NodeId shared;
  program::NodeId while_still;  // What it equals while no play moves.
};

struct Script {
  program::Graph graph;
  List<PlayRead> play_reads;
  program::NodeId is_moving = 0, yes = 0, no = 0, one = 0;
  program::NodeId rate = 0;  // The look-up of field::rate.
};

class Job {
 public:
  // The memory that making a program takes, at most.
  static constexpr std::size_t bytes_a_node = 320;

  const Script* script = nullptr;
  List<program::Output> outputs{};
  List<program::Replacement> replacements{};

  void add(const program::Output& output);
  // Null when memory has run out.
  [[gnu::always_inline]] program::Program* program(const PlayTable& plays) const {
    return plays.stamp() == stamp_ ? current_ : find_program(plays);
  }

 private:
  // What is assumed of each play read that the job has, then whether plays move.
  using Assumptions = List<program::NodeId>;
  struct Variant {
    Assumptions assumptions;
    std::unique_ptr<program::Program> program;
  };

  program::Program* find_program(const PlayTable& plays) const;

  // Only a cache. The last used comes last.
  mutable List<Variant> variants_;
  mutable List<std::uint8_t> used_;
  mutable std::uint64_t stamp_ = 0;
  mutable program::Program* current_ = nullptr;  // For plays with that stamp.
};

}  // namespace sparkfield
