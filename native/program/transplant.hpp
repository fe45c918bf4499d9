// Moves work from one graph to another: from a kind's to a shader's, or from a shader's to that of one stage.
#pragma once

#include <span>

#include "base/function_ref.hpp"
#include "program/number.hpp"

namespace sparkfield::program {

struct Transplant {
  // Where the copying stops. What only such a node needs is left behind.
  FunctionRef<bool(const Node&)> is_cut;
  // What takes the place of such a node.
  FunctionRef<Number(NodeId)> stand_in;
  // Adds any other node, whose operands have been copied.
  FunctionRef<Number(const Node&)> add;
};

Number add_node(const Node& node);

// Copies `values` from a graph into the current one, in place. The callbacks may add to either.
void transplant(const Graph& from, std::span<Number> values, const Transplant& how);

// Takes a value of any type from a graph into the current one, by way of `carry`, which takes a number there
// and may change its last digits. Attributes and varyings hold nothing else safely.
Number carry_as_numbers(Graph& from, NodeId id, FunctionRef<Number(Number)> carry);

}  // namespace sparkfield::program
