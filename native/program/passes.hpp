// Passes over a finished graph.
#pragma once

#include <span>

#include "program/graph.hpp"

namespace sparkfield::program {

// Has a node stand for something else: a leaf, or a node that comes before it.
struct Replacement {
  NodeId node;
  NodeId with;
};

// Some outputs, with a graph that may hold much else.
struct Extract {
  Graph graph;
  List<Output> outputs;
};

// Copies what the outputs need, with the replacements made, and so folds and rates it anew. A store
// that would change nothing is left out.
Extract specialize(const Graph& graph, std::span<const Output> outputs,
                   std::span<const Replacement> replacements);

// For each node, whether the outputs need it.
List<std::uint8_t> find_used(const Graph& graph, std::span<const Output> outputs,
                             std::span<const Replacement> replacements = {});

// The values that are fixed for each lane and cost more to work out again than to store, at most `most`.
List<NodeId> find_worth_storing(const Graph& graph, std::span<const Output> outputs, std::size_t most);

}  // namespace sparkfield::program
