#include "spatial/wide_bvh.hpp"

#include <algorithm>

namespace sparkfield {
namespace {

constexpr std::size_t bin_count = 16;

struct Bin {
  Box box{};
  std::size_t count = 0;

  void include(const Bin& other) {
    box.include(other.box);
    count += other.count;
  }
  // The surface area heuristic: the chance that a path meets it, times its leaves.
  float cost() const {
    const Float4 half = box.half_size();
    const std::size_t leaves = (count + WideBvh::leaf_size - 1) / WideBvh::leaf_size;
    return count == 0
               ? INFINITY
               : inner(half, vector_of(half.raw[1], half.raw[2], half.raw[0])) * static_cast<float>(leaves);
  }
};

// Parts the items across the longest side of their centres, where that costs least. Gives how many come
// first.
std::size_t part_cheaply(std::span<Box> items) {
  Box centers;
  for (const Box& item : items) centers.include({item.center(), item.center()});
  const Float4 sides = centers.half_size() * 2;
  std::size_t axis = sides.raw[0] > sides.raw[1] ? 0 : 1;
  if (sides.raw[2] > sides.raw[axis]) axis = 2;
  if (!(sides.raw[axis] > 1e-30F)) return items.size() / 2;
  const float bins_a_unit = bin_count / sides.raw[axis];
  const auto bin_of = [&](const Box& item) {
    const float place = (item.center().raw[axis] - centers.low.raw[axis]) * bins_a_unit;
    return std::min(bin_count - 1, static_cast<std::size_t>(place));
  };

  std::array<Bin, bin_count> bins;
  for (const Box& item : items) bins[bin_of(item)].include({item, 1});
  std::array<Bin, bin_count> from_here = bins;
  for (std::size_t k = bin_count - 1; k-- != 0;) from_here[k].include(from_here[k + 1]);
  Bin before;
  std::pair<float, std::size_t> best{INFINITY, 1};
  for (std::size_t k = 1; k < bin_count; ++k) {
    before.include(bins[k - 1]);
    best = std::min(best, {before.cost() + from_here[k].cost(), k});
  }

  std::size_t lower = 0;
  for (Box& item : items) {
    if (bin_of(item) < best.second) std::swap(item, items[lower++]);
  }
  return lower;
}

}  // namespace

void WideBvh::build(std::span<Box> items, LeafMaker make_leaf) {
  nodes_.clear();
  nodes_.reserve(items.size() / 6 + 1);
  if (!items.empty()) add_node(items, 0, make_leaf);
}

std::uint32_t WideBvh::add_node(std::span<Box> items, std::size_t depth, LeafMaker make_leaf) {
  std::array<std::span<Box>, 4> parts{items};
  for (std::size_t next = 1; next < parts.size(); ++next) {
    std::span<Box>& largest = *std::ranges::max_element(parts, {}, &std::span<Box>::size);
    if (largest.size() <= leaf_size) break;
    const std::size_t lower = depth < free_depth ? part_cheaply(largest) : largest.size() / 2;
    parts[next] = largest.subspan(lower);
    largest = largest.first(lower);
  }

  const auto place = static_cast<std::uint32_t>(nodes_.size());
  nodes_.emplace_back();
  std::array<Box, 4> boxes;
  for (std::size_t k = 0; k < parts.size() && !parts[k].empty(); ++k) {
    for (const Box& item : parts[k]) boxes[k].include(item);
    const std::uint32_t child = parts[k].size() <= leaf_size ? leaf_mark + make_leaf(parts[k])
                                                             : add_node(parts[k], depth + 1, make_leaf);
    nodes_[place].children[k] = child;
  }
  const auto low = transpose(boxes[0].low, boxes[1].low, boxes[2].low, boxes[3].low);
  const auto high = transpose(boxes[0].high, boxes[1].high, boxes[2].high, boxes[3].high);
  for (std::size_t axis = 0; axis < 3; ++axis) nodes_[place].sides[axis] = {low[axis], high[axis]};
  return place;
}

}  // namespace sparkfield
