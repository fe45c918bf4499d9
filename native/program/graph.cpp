#include "program/graph.hpp"

#include "base/memory.hpp"
#include "math/random.hpp"
#include "program/backends/interpreter.hpp"

namespace sparkfield::program {
namespace {

constexpr NodeId no_node = UINT32_MAX;
constexpr std::uint32_t bits_of_one = std::bit_cast<std::uint32_t>(1.0F);

}  // namespace

Graph::Graph() {
  grow(128);
  intern({});
}

NodeId Graph::add(Node node) {
  if (ran_out_of_memory_) return zero;
  const std::size_t count = operand_count(node.op);
  if (count == 0) return intern(node);
  bool is_known = node.op != Op::lookup && !is_for_shaders(node.op);
  std::array<std::uint32_t, 3> values{};
  for (std::size_t k = 0; k < count; ++k) {
    const Node& operand = nodes_[node.operands[k]];
    if (node.op != Op::copy) node.rate |= operand.rate;
    is_known = is_known && operand.op == Op::constant;
    values[k] = operand.detail;
  }
  if (is_known) return intern({.type = node.type, .detail = evaluate(node.op, values, node.detail)});
  const NodeId simpler = simplify(node);
  return simpler != no_node ? simpler : intern(node);
}

// A term that is switched off with a 0 vanishes here, with all that only it needed. Not all of these
// hold for infinity and NaN, but every back end sees the same graph, so they still agree.
NodeId Graph::simplify(const Node& node) {
  const auto [a, b, c] = node.operands;
  const auto is = [&](NodeId id, std::uint32_t bits) {
    return nodes_[id].op == Op::constant && nodes_[id].detail == bits;
  };
  switch (node.op) {
    case Op::add:
    case Op::add_bits:
    case Op::or_bits:
    case Op::xor_bits:
    case Op::either:
      return is(a, 0) ? b : is(b, 0) ? a : no_node;
    case Op::subtract:
      return is(b, 0) ? a : a == b ? zero : no_node;
    case Op::multiply:
      return is(a, 0) || is(b, bits_of_one) ? a : is(b, 0) || is(a, bits_of_one) ? b : no_node;
    case Op::divide:
      return is(a, 0) || is(b, bits_of_one) ? a : no_node;
    case Op::min:
    case Op::max:
      return a == b ? a : no_node;
    case Op::both:
    case Op::where:
      if (is(a, 0)) return intern({.type = node.type});
      return is(b, 0) || is(a, ~0U) ? b : node.op == Op::both && is(b, ~0U) ? a : no_node;
    case Op::select:
    case Op::rarely:
      if (b == c || is(a, ~0U)) return b;
      if (is(a, 0)) return c;
      return node.op == Op::select && is(c, 0) ? add({Op::where, node.type, 0, {a, b}}) : no_node;
    default:
      return no_node;
  }
}

NodeId Graph::intern(const Node& node) {
  if (2 * nodes_.size() >= by_hash_.size() && !grow(by_hash_.size())) return zero;
  NodeId& entry = entry_for(node);
  if (entry == no_node) {
    entry = size();
    nodes_.push_back(node);
  }
  return entry;
}

[[gnu::always_inline]] inline NodeId& Graph::entry_for(const Node& node) {
  std::uint32_t hash = node.detail + (static_cast<std::uint32_t>(node.op) << 24U);
  hash += node.operands[0] * 0x9e3779b1U + node.operands[1] * 0x85ebca6bU + node.operands[2] * 0xc2b2ae35U;
  for (hash = scramble(hash);; ++hash) {
    NodeId& entry = by_hash_[hash & (by_hash_.size() - 1)];
    if (entry == no_node || nodes_[entry] == node) return entry;
  }
}

bool Graph::grow(std::size_t room) {
  // The margin that its maker has left holds a small graph.
  constexpr std::size_t small = 4096;
  ran_out_of_memory_ = room > small && !has_memory_for(room * (sizeof(Node) + 2 * sizeof(NodeId)));
  if (ran_out_of_memory_) return false;
  nodes_.reserve(room);
  by_hash_ = List<NodeId>(2 * room, no_node);
  for (NodeId id = 0; id < size(); ++id) entry_for(nodes_[id]) = id;
  return true;
}

void Graph::finish() {
  by_hash_ = {};
  nodes_ = List(nodes_);
}

}  // namespace sparkfield::program
