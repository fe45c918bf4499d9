// A world's colliders as tables for a device. web/src/webgpu/compute/wgsl/colliders.ts reads them.
#pragma once

#include <memory>

#include "compiled/bitmap.hpp"
#include "runtime/collider_set.hpp"

namespace sparkfield::compute {

class ColliderTable {
 public:
  // Fills an empty list of tables, and gives the word at which the last starts: the trees, and the bodies.
  std::uint32_t write(ColliderSet& colliders, List<TableView>& tables);

 private:
  // The triangles, heights or distances of a solid. It is held, so that no other can come to have its
  // address.
  struct Shape {
    std::shared_ptr<const void> owner;
    TableView table;
    std::uint32_t start;
  };

  void rebuild(ColliderSet& colliders);
  void add_body(const ColliderSet::Body& body, std::span<const Shape> known);
  std::uint32_t place_of(const std::shared_ptr<const void>& owner, std::span<const std::byte> bytes,
                         std::span<const Shape> known);

  List<Shape> shapes_;
  std::uint32_t shapes_end_ = 0;
  List<std::uint32_t> words_;
  std::uint64_t revision_ = UINT64_MAX, version_ = 0;
};

}  // namespace sparkfield::compute
