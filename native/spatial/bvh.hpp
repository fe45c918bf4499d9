// A tree of boxes, which finds those that touch a box.
#pragma once

#include <span>

#include "base/list.hpp"
#include "math/vectors.hpp"

namespace sparkfield {

class Bvh {
 public:
  static constexpr std::uint32_t branch = UINT32_MAX;
  // They are laid out so that a walk needs no stack.
  struct Node {
    Box box;
    std::uint32_t next;  // The first node that is not below it.
    std::uint32_t item;  // `branch` unless it is a leaf.
  };

  void clear() { nodes_.clear(); }
  // Beside all the others, for the few that are not worth a tree or would make every branch of it endless.
  void add_loose(const Box& box, std::uint32_t item) { nodes_.push_back({box, size() + 1, item}); }
  // Adds a tree over some leaves, which it reorders.
  void add_tree(std::span<Node> leaves);
  // Has a leaf touch nothing.
  void disable(std::uint32_t node) { nodes_[node].box = {}; }

  std::uint32_t size() const { return static_cast<std::uint32_t>(nodes_.size()); }
  const Node& operator[](std::uint32_t node) const { return nodes_[node]; }

  // Calls `f(leaf)` for as long as that gives true. Says whether it always did.
  template <class F>
  [[gnu::always_inline]] bool for_each_touching(const Box& box, F f) const {
    const Node* const nodes = nodes_.data();
    for (std::uint32_t k = 0, end = size(); k < end;) {
      const Node& node = nodes[k];
      const bool is_near = node.box.touches(box);
      k = is_near ? k + 1 : node.next;
      if (is_near && node.item != branch && !f(node)) return false;
    }
    return true;
  }

 private:
  List<Node> nodes_;
};

}  // namespace sparkfield
