// A straight-line expression graph. Adding a node folds constants, shares equal subexpressions and
// works out the node's rate. Operands always come before their users.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/list.hpp"
#include "program/op.hpp"

namespace sparkfield::program {

using NodeId = std::uint32_t;
// Names an input, a plane or a table. What it stands for is the caller's affair.
using Slot = std::uint16_t;

// What a value can change with, as bits. A node has those of all its operands.
using Rate = std::uint8_t;
namespace rate {
inline constexpr Rate constant = 0;
inline constexpr Rate per_step = 1;
inline constexpr Rate per_lane = 2;
inline constexpr Rate per_lane_and_step = per_lane | per_step;
// Changes with a lane's progress from 0 to 1, and with nothing else.
inline constexpr Rate with_progress = 4;
// Only a shader knows a value that has one of these. The first is that of the camera and the target.
inline constexpr Rate per_draw = 8;
inline constexpr Rate per_vertex = 16;
inline constexpr Rate per_pixel = 32;
inline constexpr Rate in_shader = per_draw | per_vertex | per_pixel;
}  // namespace rate

constexpr bool is_uniform(Rate r) { return r <= rate::per_step; }

struct Node {
  Op op = Op::constant;
  Type type = Type::number;
  Rate rate = rate::constant;
  std::array<NodeId, 3> operands{};
  std::uint32_t detail = 0;

  // Spelt out, since comparing the arrays would call memcmp, which is slow in WebAssembly.
  bool operator==(const Node& o) const {
    return operands[0] == o.operands[0] && operands[1] == o.operands[1] && operands[2] == o.operands[2] &&
           detail == o.detail && op == o.op && type == o.type && rate == o.rate;
  }
};

// Something that a program writes: a store, a flag or a record.
struct Output {
  Op op;
  Slot plane;
  std::array<NodeId, 4> values;
};

class Graph {
 public:
  // The number 0.
  static constexpr NodeId zero = 0;

  Graph();

  // The node's own rate is added to those of its operands; that of a copy replaces them.
  NodeId add(Node node);
  const Node& operator[](NodeId id) const { return nodes_[id]; }
  std::span<const NodeId> operands_of(NodeId id) const {
    return {nodes_[id].operands.data(), operand_count(nodes_[id].op)};
  }
  NodeId size() const { return static_cast<NodeId>(nodes_.size()); }
  // Once memory has run out, every new node is `zero`, and the graph is of no use.
  bool ran_out_of_memory() const { return ran_out_of_memory_; }
  // Makes room for this many nodes, a power of two.
  bool grow(std::size_t room);
  // Frees what only `add` needs.
  void finish();

  // The graph that arithmetic on Numbers records into.
  static Graph& current() { return *current_; }

  // See clocks.hpp.
  struct Clock {
    NodeId rounded, remainder;
  };
  List<Clock> clocks;

 private:
  friend class Recording;

  NodeId simplify(const Node& node);
  NodeId intern(const Node& node);
  NodeId& entry_for(const Node& node);

  static inline thread_local Graph* current_ = nullptr;
  List<Node> nodes_;
  List<NodeId> by_hash_;
  bool ran_out_of_memory_ = false;
};

// Makes a graph the current one while it lives.
class Recording {
 public:
  explicit Recording(Graph& graph) : outer_(Graph::current_) { Graph::current_ = &graph; }
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;
  ~Recording() { Graph::current_ = outer_; }

 private:
  Graph* outer_;
};

}  // namespace sparkfield::program
