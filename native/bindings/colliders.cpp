// A world's colliders, for web/src/world/colliders.ts.
#include "base/memory.hpp"
#include "bindings/js_types.hpp"
#include "world/world.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(HeightGrid);
EMSCRIPTEN_DECLARE_VAL_TYPE(Triangles);
EMSCRIPTEN_DECLARE_VAL_TYPE(MaskPixels);

std::optional<WorldCollider> find_collider(const World& world, ColliderId id) {
  const WorldCollider* const found = world.collider(id);
  return found != nullptr ? std::optional(*found) : std::nullopt;
}

// Heights that do not fit in memory are left out, and the world then refuses the collider.
void set_heights(WorldCollider& collider, const HeightGrid& grid) {
  if (grid.isUndefined()) return;
  const auto count = grid["values"]["length"].as<std::size_t>();
  std::vector<float> values(has_memory_for(count * sizeof(float)) ? count : 0);
  if (!values.empty()) floats(values).call<void>("set", grid["values"]);
  collider.heights = std::make_shared<Heights>(grid["columns"].as<std::uint32_t>(), std::move(values));
}

// Likewise. The distances take four times the bytes of the pixels to work out.
void set_mask(WorldCollider& collider, const MaskPixels& image) {
  List<std::uint8_t> pixels;
  if (image.isUndefined() || !copy_into(pixels, image["data"]) || !has_memory_for(4 * pixels.size())) return;
  collider.mask = std::make_shared<Mask>(pixels, image["width"].as<std::uint32_t>());
}

// The caller has checked the triangles, so only memory can be lacking.
Result<ColliderId> add_collider(World& world, WorldCollider collider, const Triangles& triangles,
                                const NumberList& parent) {
  if (!triangles.isUndefined()) {
    List<float> positions;
    List<std::uint32_t> indices;
    if (copy_into(positions, triangles["positions"]) && copy_into(indices, triangles["indices"]))
      collider.mesh = TriangleMesh::of(positions, indices);
    if (!collider.mesh) return Result<ColliderId>::failure(Status::out_of_memory);
  }
  return world.add_collider(collider, parent_of(parent));
}

}  // namespace

EMSCRIPTEN_BINDINGS(colliders) {
  using Type = WorldCollider::Type;

  emscripten::register_type<HeightGrid>("{ columns: number, values: Float32Array } | undefined");
  emscripten::enum_<Type>("ColliderType")
      .value("plane", Type::plane)
      .value("sphere", Type::sphere)
      .value("box", Type::box)
      .value("capsule", Type::capsule)
      .value("heightField", Type::height_field)
      .value("mesh", Type::mesh)
      .value("mask", Type::mask);
  emscripten::register_type<MaskPixels>("{ width: number, data: ArrayLike<number> } | undefined");
  emscripten::value_object<Load>("Load").field("reach", &Load::reach).field("speed", &Load::speed);
  emscripten::register_optional<Load>();
  emscripten::register_type<Triangles>("{ positions: Float32Array, indices: Uint32Array } | undefined");
  emscripten::value_object<WorldCollider>("WorldCollider")
      .field("type", &WorldCollider::type)
      .field("center", &WorldCollider::center)
      .field("rotation", &WorldCollider::rotation)
      .field("quaternion", &WorldCollider::quaternion)
      .field("normal", &WorldCollider::normal)
      .field("size", &WorldCollider::size)
      .field("radius", &WorldCollider::radius)
      .field("length", &WorldCollider::length)
      .field("layers", &WorldCollider::layers)
      .field("heights", &no_getter<WorldCollider, HeightGrid>, &set_heights)
      .field("image", &no_getter<WorldCollider, MaskPixels>, &set_mask);
  emscripten::register_optional<WorldCollider>();
  bind_result<ColliderId>("ColliderResult");

  emscripten::function("collider(world, id)", &find_collider);
  emscripten::function("addCollider(world, collider, triangles, parent)", &add_collider);
  emscripten::function(
      "teleportCollider(world, id)",
      +[](World& world, ColliderId id) { return world.teleport_collider(id); });
  emscripten::function(
      "setCollider(world, id, collider)", +[](World& world, ColliderId id, const WorldCollider& collider) {
        return world.set_collider(id, collider);
      });
  emscripten::function(
      "removeCollider(world, id)", +[](World& world, ColliderId id) { return world.remove_collider(id); });
}

}  // namespace sparkfield::bindings
