#include "runtime/compute/collider_table.hpp"

#include <algorithm>

namespace sparkfield::compute {
namespace {

constexpr std::uint32_t node_words = 8;

// In vectors of four.
struct BodyRow {
  std::uint32_t type, layers, id, is_moving;
  Float4 old_center, old_turn, center, turn, old_size, size, normal, low, high;
  float radius, length, widest;
  std::uint32_t unused;
  std::uint32_t first_table, second_table, columns, rows;
};

template <class T>
void append(List<std::uint32_t>& words, const T& row) {
  words.resize(words.size() + sizeof row / 4);
  std::memcpy(words.end() - sizeof row / 4, &row, sizeof row);
}

}  // namespace

std::uint32_t ColliderTable::write(ColliderSet& colliders, List<TableView>& tables) {
  colliders.trees();
  if (revision_ != colliders.revision()) rebuild(colliders);
  for (const Shape& shape : shapes_) tables.push_back(shape.table);
  tables.push_back({words_, version_});
  return shapes_end_;
}

// The number of nodes comes first. The second tree follows the first as more of it.
void ColliderTable::rebuild(ColliderSet& colliders) {
  const List<Shape> known = std::exchange(shapes_, {});
  const std::array trees = colliders.trees();
  const std::uint32_t nodes = trees[0]->size() + trees[1]->size();
  shapes_end_ = 0;
  words_.assign(1 + nodes * node_words, 0);
  words_[0] = nodes;
  std::uint32_t first = 0;
  for (const Bvh* tree : trees) {
    for (std::uint32_t k = 0; k < tree->size(); ++k) {
      const auto& [box, next, item] = (*tree)[k];
      const bool is_body = item != Bvh::branch && !box.is_empty();
      std::uint32_t* const node = &words_[1 + (first + k) * node_words];
      std::memcpy(node, &box, sizeof box);
      node[3] = first + next;
      node[7] = is_body ? static_cast<std::uint32_t>(words_.size()) : 0;
      if (is_body) add_body(colliders.body(item), known);
    }
    first += tree->size();
  }
  revision_ = colliders.revision();
  version_ = next_version();
}

void ColliderTable::add_body(const ColliderSet::Body& body, std::span<const Shape> known) {
  const WorldCollider& solid = body.solid;
  BodyRow row{static_cast<std::uint32_t>(solid.type),
              body.collider.layers,
              body.id,
              body.is_moving,
              body.was.center,
              body.was.turn,
              body.now.center,
              body.now.turn,
              body.old_size,
              solid.mesh ? solid.mesh_scale() : vector_of(solid.size),
              direction_of(vector_of(solid.normal)),
              body.own_bounds.low,
              body.own_bounds.high,
              solid.radius,
              solid.length};
  if (const auto& mesh = solid.mesh) {
    row.widest = mesh->widest();
    row.first_table = place_of(mesh, mesh->tree().bytes(), known);
    row.second_table = place_of(mesh, mesh->quad_bytes(), known);
    row.rows = mesh->tree().bytes().empty() ? 0 : 1;
  } else if (const auto& heights = solid.heights) {
    row.first_table = place_of(heights, std::as_bytes(std::span(heights->values)), known);
    row.columns = heights->columns;
    row.rows = heights->rows;
  } else if (const auto& mask = solid.mask) {
    row.first_table = place_of(mask, std::as_bytes(mask->distances()), known);
    row.columns = mask->columns();
    row.rows = static_cast<std::uint32_t>(mask->distances().size() / mask->columns());
  }
  append(words_, row);
}

std::uint32_t ColliderTable::place_of(const std::shared_ptr<const void>& owner,
                                      std::span<const std::byte> bytes, std::span<const Shape> known) {
  const std::span words(reinterpret_cast<const std::uint32_t*>(bytes.data()), bytes.size() / 4);
  const auto is_same = [&](const Shape& shape) { return shape.table.words.data() == words.data(); };
  if (const Shape* const placed = std::ranges::find_if(shapes_, is_same); placed != shapes_.end())
    return placed->start;
  const auto sent = std::ranges::find_if(known, is_same);
  shapes_.push_back(
      {owner, {words, sent != known.end() ? sent->table.version : next_version()}, shapes_end_});
  return std::exchange(shapes_end_, shapes_end_ + words.size());
}

}  // namespace sparkfield::compute
