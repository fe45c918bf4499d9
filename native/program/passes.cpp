#include "program/passes.hpp"

#include <algorithm>
#include <numeric>

namespace sparkfield::program {
namespace {

std::span<const NodeId> operands_of(const Node& node) {
  return {node.operands.data(), operand_count(node.op)};
}
std::span<const NodeId> values_of(const Output& output) {
  return {output.values.data(), operand_count(output.op)};
}

// What each node stands for, which is mostly itself.
List<NodeId> resolve(const Graph& graph, std::span<const Replacement> replacements) {
  List<NodeId> meaning(graph.size());
  std::iota(meaning.begin(), meaning.end(), 0);
  for (const Replacement& replacement : replacements) meaning[replacement.node] = replacement.with;
  for (const Replacement& replacement : replacements) {
    NodeId& with = meaning[replacement.node];
    while (meaning[with] != with) with = meaning[with];
  }
  return meaning;
}

List<std::uint8_t> find_used_as(const Graph& graph, std::span<const Output> outputs,
                                const List<NodeId>& meaning) {
  List<std::uint8_t> used(graph.size());
  for (const Output& output : outputs) {
    for (const NodeId value : values_of(output)) used[meaning[value]] = 1;
  }
  for (NodeId id = graph.size(); id-- != 0;) {
    if (used[id] == 0) continue;
    for (const NodeId operand : operands_of(graph[id])) used[meaning[operand]] = 1;
  }
  return used;
}

}  // namespace

List<std::uint8_t> find_used(const Graph& graph, std::span<const Output> outputs,
                             std::span<const Replacement> replacements) {
  return find_used_as(graph, outputs, resolve(graph, replacements));
}

Extract specialize(const Graph& graph, std::span<const Output> outputs,
                   std::span<const Replacement> replacements) {
  const List<NodeId> meaning = resolve(graph, replacements);
  const List<std::uint8_t> used = find_used_as(graph, outputs, meaning);
  Extract extract;
  List<NodeId> copies(graph.size());
  // Leaves come first, since one may replace a node before it.
  for (const bool wants_leaves : {true, false}) {
    for (NodeId id = 0; id < graph.size(); ++id) {
      if (used[id] == 0 || operands_of(graph[id]).empty() != wants_leaves) continue;
      Node node = graph[id];
      for (std::size_t k = 0; k < operand_count(node.op); ++k)
        node.operands[k] = copies[meaning[node.operands[k]]];
      if (!wants_leaves && node.op != Op::lookup) node.rate = rate::constant;
      copies[id] = node.op == Op::copy ? node.operands[0] : extract.graph.add(node);
    }
  }
  for (Output output : outputs) {
    for (NodeId& value : output.values) value = copies[meaning[value]];
    const Node& first = extract.graph[output.values[0]];
    const bool is_idle = output.op == Op::store && first.op == Op::load && first.detail == output.plane;
    if (!is_idle) extract.outputs.push_back(output);
  }
  return extract;
}

// The costly part of a fixed value is its hashing, which ends in a `to_number`: a draw. A fixed value
// that something changing reads is stored if it alone needs some draw. A draw that several of them
// share, such as the one behind all the keys of a curve, is stored in their place.
List<NodeId> find_worth_storing(const Graph& graph, std::span<const Output> outputs, std::size_t most) {
  constexpr NodeId nobody = 0;
  constexpr NodeId several = UINT32_MAX;
  const List<std::uint8_t> used = find_used(graph, outputs);
  const auto is_fixed = [&](NodeId id) { return graph[id].rate == rate::per_lane; };
  List<NodeId> needed_by(graph.size(), nobody);
  const auto need = [&](NodeId id, NodeId by) {
    if (is_fixed(id)) needed_by[id] = needed_by[id] == nobody || needed_by[id] == by ? by : several;
  };
  for (const Output& output : outputs) {
    for (const NodeId value : values_of(output)) need(value, value);
  }

  List<NodeId> chosen;
  for (NodeId id = graph.size(); id-- != 0 && chosen.size() < most;) {
    if (used[id] == 0) continue;
    for (const NodeId operand : operands_of(graph[id])) need(operand, is_fixed(id) ? needed_by[id] : operand);
    if (!is_fixed(id) || graph[id].op != Op::to_number) continue;
    const NodeId kept = needed_by[id] == several ? id : needed_by[id];
    if (std::find(chosen.begin(), chosen.end(), kept) == chosen.end()) chosen.push_back(kept);
  }
  return chosen;
}

}  // namespace sparkfield::program
