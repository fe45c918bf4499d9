// A tree with four boxes in each node, which are tested together. It is built once, for many small items.
#pragma once

#include <span>

#include "base/function_ref.hpp"
#include "base/list.hpp"
#include "math/vectors.hpp"

namespace sparkfield {

class WideBvh {
 public:
  static constexpr std::size_t leaf_size = 4;
  // Gets the items of a leaf, and gives the number by which the leaf is to be known.
  using LeafMaker = FunctionRef<std::uint32_t(std::span<const Box>)>;

  // It reorders the boxes. Their last lanes are the caller's, to tell them apart by.
  void build(std::span<Box> items, LeafMaker make_leaf);

  // Calls `f(leaf)` for each whose box is met by a box of `half_size` as that goes along a path. `f` gives
  // the share of the path that still matters.
  template <class F>
  [[gnu::always_inline]] void for_each_along(Float4 from, Float4 path, Float4 half_size, F f) const {
    const Float4 slowness = Float4(1) / select(abs(path) < 1e-20F, 1e-20F, path);
    const unsigned backward = bits(slowness < Float4(0));
    const Float4 lead = select(slowness < Float4(0), -half_size, half_size);
    const Float4 front = from + lead;
    const Float4 back = from - lead;
    std::array<std::uint32_t, 3 * most_depth + 1> waiting;
    waiting[0] = 0;
    float share = 1;
    for (std::size_t left = nodes_.empty() ? 0 : 1; left != 0;) {
      const std::uint32_t next = waiting[--left];
      if (next >= leaf_mark) {
        share = f(next - leaf_mark);
        continue;
      }
      const Node& node = nodes_.data()[next];
      Float4 enter = 0;
      Float4 leave = share;
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::size_t near = backward >> axis & 1U;
        enter = max(enter, (node.sides[axis][near] - front.raw[axis]) * slowness.raw[axis]);
        leave = min(leave, (node.sides[axis][1 - near] - back.raw[axis]) * slowness.raw[axis]);
      }
      for (unsigned met = bits(enter <= leave); met != 0; met &= met - 1)
        waiting[left++] = node.children[std::countr_zero(met)];
    }
  }

  std::span<const std::byte> bytes() const { return std::as_bytes(std::span(nodes_)); }

 private:
  static constexpr std::uint32_t leaf_mark = 1U << 31U;
  // From `free_depth` on, items are parted in quarters, which bounds the depth.
  static constexpr std::size_t free_depth = 24, most_depth = free_depth + 16;

  struct Node {
    std::array<std::array<Float4, 2>, 3> sides;  // By axis: the low side of each child, and the high.
    std::array<std::uint32_t, 4> children;
  };

  std::uint32_t add_node(std::span<Box> items, std::size_t depth, LeafMaker make_leaf);

  List<Node> nodes_;
};

}  // namespace sparkfield
