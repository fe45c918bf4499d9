// A world's colliders, for web/src/world/colliders.ts.
#include "base/memory.hpp"
#include "bindings/js_types.hpp"
#include "world/world.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(HeightGrid);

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

}  // namespace

EMSCRIPTEN_BINDINGS(colliders) {
  using Type = WorldCollider::Type;

  emscripten::register_type<HeightGrid>("{ columns: number, values: Float32Array } | undefined");
  emscripten::enum_<Type>("ColliderType")
      .value("plane", Type::plane)
      .value("sphere", Type::sphere)
      .value("box", Type::box)
      .value("capsule", Type::capsule)
      .value("heightField", Type::height_field);
  emscripten::value_object<WorldCollider>("WorldCollider")
      .field("type", &WorldCollider::type)
      .field("center", &WorldCollider::center)
      .field("rotation", &WorldCollider::rotation)
      .field("quaternion", &WorldCollider::quaternion)
      .field("normal", &WorldCollider::normal)
      .field("size", &WorldCollider::size)
      .field("radius", &WorldCollider::radius)
      .field("length", &WorldCollider::length)
      .field("heights", &no_getter<WorldCollider, HeightGrid>, &set_heights);
  emscripten::register_optional<WorldCollider>();
  bind_result<ColliderId>("ColliderResult");

  emscripten::function("collider(world, id)", &find_collider);
  emscripten::function(
      "addCollider(world, collider)",
      +[](World& world, const WorldCollider& collider) { return world.add_collider(collider); });
  emscripten::function(
      "setCollider(world, id, collider)", +[](World& world, ColliderId id, const WorldCollider& collider) {
        return world.set_collider(id, collider);
      });
  emscripten::function(
      "removeCollider(world, id)", +[](World& world, ColliderId id) { return world.remove_collider(id); });
}

}  // namespace sparkfield::bindings
