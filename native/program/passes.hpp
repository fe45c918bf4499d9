// Passes over a finished graph.
#pragma once

#include <span>

#include "base/function_ref.hpp"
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

// Goes through a graph in order, and has `add` make the copy of each node, whose operands are copies already.
List<NodeId> copy_nodes(const Graph& graph, FunctionRef<NodeId(NodeId, const Node&)> add);

// Copies what the outputs need in the order in which they come to need it, whatever the order of recording.
// Programs that are alike then read alike.
Extract in_order_of_need(const Extract& extract);

// Has `first` do the work of `second` too, after its own. What it stores is handed on, and not loaded again.
void append(Extract& first, const Extract& second);

// Where lanes look tables up by the plane `index`, takes out what follows from those entries alone and costs
// more than another look-up. The result works that out once for each entry: it loads the tables as planes,
// and stores new ones from `first_table` on, which `extract` now reads. It has no outputs if nothing is worth
// it.
Extract hoist_by_index(Extract& extract, Slot index, Slot first_table, std::size_t most_tables);

// For each node, whether the outputs need it.
List<std::uint8_t> find_used(const Graph& graph, std::span<const Output> outputs,
                             std::span<const Replacement> replacements = {});

// The table of each look-up that the outputs need.
List<Slot> find_tables(const Graph& graph, std::span<const Output> outputs);

// The values that are fixed for each lane and cost more to work out again than to store, at most `most`.
List<NodeId> find_worth_storing(const Graph& graph, std::span<const Output> outputs, std::size_t most);

}  // namespace sparkfield::program
