#include "program/passes.hpp"

#include <algorithm>
#include <numeric>

namespace sparkfield::program {
namespace {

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
    for (const NodeId operand : graph.operands_of(id)) used[meaning[operand]] = 1;
  }
  return used;
}

// Of the nodes that `may_go`, those that would take enough work with them: all that only they need.
List<NodeId> find_worth_hoisting(const Extract& extract, const List<std::uint8_t>& may_go, std::size_t most) {
  constexpr std::uint32_t cost_of_lookup = 8;
  constexpr NodeId nobody = 0;
  const Graph& graph = extract.graph;
  const List<std::uint8_t> used = find_used(graph, extract.outputs);
  List<NodeId> owners(graph.size(), nobody);
  List<std::uint32_t> costs(graph.size());
  const auto need = [&](NodeId id, NodeId by) {
    owners[id] = owners[id] == nobody || owners[id] == by ? by : id;
  };
  for (const Output& output : extract.outputs) {
    for (const NodeId value : values_of(output)) need(value, value);
  }
  for (NodeId id = graph.size(); id-- != 0;) {
    if (used[id] == 0) continue;
    for (const NodeId operand : graph.operands_of(id)) need(operand, may_go[id] != 0 ? owners[id] : operand);
    if (may_go[id] != 0) costs[owners[id]] += graph[id].op == Op::lookup ? cost_of_lookup : 1;
  }

  List<NodeId> chosen;
  for (NodeId id = graph.size(); id-- != 0 && chosen.size() < most;) {
    if (costs[id] > cost_of_lookup + 4) chosen.push_back(id);
  }
  return chosen;
}

}  // namespace

List<std::uint8_t> find_used(const Graph& graph, std::span<const Output> outputs,
                             std::span<const Replacement> replacements) {
  return find_used_as(graph, outputs, resolve(graph, replacements));
}

List<Slot> find_tables(const Graph& graph, std::span<const Output> outputs) {
  const List<std::uint8_t> used = find_used(graph, outputs);
  List<Slot> tables;
  for (NodeId id = 0; id < graph.size(); ++id) {
    if (used[id] != 0 && graph[id].op == Op::lookup) tables.push_back(static_cast<Slot>(graph[id].detail));
  }
  return tables;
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
      if (used[id] == 0 || graph.operands_of(id).empty() != wants_leaves) continue;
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

List<NodeId> copy_nodes(const Graph& graph, FunctionRef<NodeId(NodeId, const Node&)> add) {
  List<NodeId> copies(graph.size());
  for (NodeId id = 0; id < graph.size(); ++id) {
    Node node = graph[id];
    for (std::size_t k = 0; k < operand_count(node.op); ++k) node.operands[k] = copies[node.operands[k]];
    if (operand_count(node.op) != 0 && node.op != Op::lookup) node.rate = rate::constant;
    copies[id] = add(id, node);
  }
  return copies;
}

Extract in_order_of_need(const Extract& extract) {
  constexpr NodeId not_yet = UINT32_MAX;
  Extract ordered{.outputs = extract.outputs};
  List<NodeId> copies(extract.graph.size(), not_yet);
  List<NodeId> waiting;  // A chain can be too long for the stack.
  for (Output& output : ordered.outputs) {
    for (NodeId& value : output.values) {
      for (waiting = {value}; copies[value] == not_yet;) {
        Node node = extract.graph[waiting.back()];
        const auto operands = std::span(node.operands).first(operand_count(node.op));
        const auto missing = std::ranges::find(operands, not_yet, [&](NodeId id) { return copies[id]; });
        if (missing != operands.end()) {
          waiting.push_back(*missing);
          continue;
        }
        for (NodeId& operand : operands) operand = copies[operand];
        copies[waiting.back()] = ordered.graph.add(node);
        waiting.pop_back();
      }
      value = copies[value];
    }
  }
  return ordered;
}

void append(Extract& first, const Extract& second) {
  const auto writer_of = [&](std::uint32_t plane) {
    return std::ranges::find(first.outputs, plane, &Output::plane);
  };
  const List<NodeId> copies = copy_nodes(second.graph, [&](NodeId /*id*/, const Node& node) {
    const Output* const stored = node.op == Op::load ? writer_of(node.detail) : first.outputs.end();
    return stored != first.outputs.end() ? stored->values[0] : first.graph.add(node);
  });
  for (Output output : second.outputs) {
    for (NodeId& value : output.values) value = copies[value];
    Output* const earlier = writer_of(output.plane);
    (earlier != first.outputs.end() ? *earlier : first.outputs.emplace_back()) = output;
  }
}

Extract hoist_by_index(Extract& extract, Slot index, Slot first_table, std::size_t most_tables) {
  const Graph& graph = extract.graph;
  const auto is_entry = [&](const Node& node) {
    return node.op == Op::lookup && graph[node.operands[0]].op == Op::load &&
           graph[node.operands[0]].detail == index;
  };
  List<std::uint8_t> follows(graph.size());
  NodeId any_entry = Graph::zero;
  for (NodeId id = 0; id < graph.size(); ++id) {
    const auto is_known = [&](NodeId operand) {
      return follows[operand] != 0 || is_uniform(graph[operand].rate);
    };
    const bool is_derived =
        !is_uniform(graph[id].rate) && graph[id].op != Op::load && graph[id].op != Op::lookup;
    if (is_entry(graph[id])) any_entry = id;
    follows[id] = is_entry(graph[id]) || (is_derived && std::ranges::all_of(graph.operands_of(id), is_known));
  }
  Extract hoisted;
  if (any_entry == Graph::zero) return hoisted;

  const List<NodeId> chosen = find_worth_hoisting(extract, follows, most_tables);
  if (chosen.empty()) return hoisted;
  const List<NodeId> by_entry = copy_nodes(graph, [&](NodeId id, const Node& node) {
    const Node as_plane{Op::load, node.type, rate::per_lane_and_step, {}, node.detail};
    return hoisted.graph.add(is_entry(graph[id]) ? as_plane : node);
  });
  for (const NodeId id : chosen)
    hoisted.outputs.push_back(
        {Op::store, static_cast<Slot>(first_table + hoisted.outputs.size()), {by_entry[id]}});

  Extract rest;
  const List<NodeId> copies = copy_nodes(graph, [&](NodeId id, const Node& node) {
    const auto place = static_cast<std::uint32_t>(std::ranges::find(chosen, id) - chosen.begin());
    if (place == chosen.size()) return rest.graph.add(node);
    // Both operands of a look-up are leaves.
    Node lookup{Op::lookup, node.type, rate::per_step, {}, first_table + place};
    for (std::size_t k = 0; k < 2; ++k)
      lookup.operands[k] = rest.graph.add(graph[graph[any_entry].operands[k]]);
    return rest.graph.add(lookup);
  });
  for (Output& output : extract.outputs) {
    for (NodeId& value : output.values) value = copies[value];
  }
  extract.graph = std::move(rest.graph);
  return hoisted;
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
    for (const NodeId operand : graph.operands_of(id)) need(operand, is_fixed(id) ? needed_by[id] : operand);
    if (!is_fixed(id) || graph[id].op != Op::to_number) continue;
    const NodeId kept = needed_by[id] == several ? id : needed_by[id];
    chosen.find_or_add(kept);
  }
  return chosen;
}

}  // namespace sparkfield::program
