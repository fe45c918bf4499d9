#include "spatial/bvh.hpp"

#include <algorithm>

namespace sparkfield {

// Parts the leaves at the middle of their centres' longest side. A part has at least an eighth of them,
// which bounds the depth.
void Bvh::add_tree(std::span<Node> leaves) {
  if (leaves.empty()) return;
  const std::uint32_t place = size();
  nodes_.push_back(leaves[0]);
  if (leaves.size() > 1) {
    Box centers;
    for (const Node& leaf : leaves) {
      nodes_[place].box.include(leaf.box);
      centers.include({leaf.box.center(), leaf.box.center()});
    }
    const Float4 sides = centers.half_size();
    std::size_t axis = sides.raw[0] > sides.raw[1] ? 0 : 1;
    if (sides.raw[2] > sides.raw[axis]) axis = 2;
    std::size_t lower = 0;
    for (Node& leaf : leaves) {
      if (leaf.box.center().raw[axis] < centers.center().raw[axis]) std::swap(leaf, leaves[lower++]);
    }
    const std::size_t least = leaves.size() / 8 + 1;
    lower = std::clamp(lower, least, leaves.size() - least);
    nodes_[place].item = branch;
    add_tree(leaves.first(lower));
    add_tree(leaves.subspan(lower));
  }
  nodes_[place].next = size();
}

}  // namespace sparkfield
