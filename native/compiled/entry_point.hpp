// A kind's graph is recorded for the general case, in which every play differs in everything and moves.
// An entry point is some outputs of it. The runtime makes its program for the plays as they are.
#pragma once

#include "program/passes.hpp"

namespace sparkfield {

// A place where a graph reads the play table, with what can stand for it.
struct PlayRead {
  std::uint16_t field;
  program::NodeId lookup;
  program::NodeId shared;
  program::NodeId while_still;  // What it equals while no play moves.
};

// With the nodes that specialising it needs to know.
struct KindGraph : program::Graph {
  List<PlayRead> play_reads;
  program::NodeId is_moving = 0, is_rescaled = 0, has_colliders = 0, yes = 0, no = 0, one = 0;
};

struct EntryPoint {
  List<program::Output> outputs{};
  List<program::Replacement> replacements{};
  std::uint16_t kind = 0;    // Whose graph it is in.
  std::uint16_t number = 0;  // Among those of the effect that have outputs.

  bool takes_all_plays = false;  // In every frame, so it pays to work a value out once for each.

  void add(const program::Output& output) { outputs.push_back(output); }
  bool is_empty() const { return outputs.empty(); }
};

}  // namespace sparkfield
