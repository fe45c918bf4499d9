// Events, turns, clocks, visibility, bounds and colliders, for web/src/world.
#include "bindings/js_types.hpp"
#include "ecs/memory.hpp"
#include "world/world.hpp"

namespace sparkfield::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(EventView);
EMSCRIPTEN_DECLARE_VAL_TYPE(HeightGrid);

Status listen(World& world, double play, std::uint32_t particle, std::uint32_t events) {
  return world.listen(static_cast<PlayId>(play), particle, static_cast<std::uint8_t>(events));
}

Status set_quaternion(World& world, double play, float x, float y, float z, float w) {
  return world.set_quaternion(static_cast<PlayId>(play), {x, y, z, w});
}

Status set_time_scale(World& world, double play, float scale) {
  return world.set_time_scale(static_cast<PlayId>(play), scale);
}

Status set_visible(World& world, double play, bool is_visible) {
  return world.set_visible(static_cast<PlayId>(play), is_visible);
}

EventView events(const World& world) {
  const std::span<const Event> all = world.events();
  if (all.empty()) return EventView(val::undefined());
  return view_of<EventView>(std::span(&all[0].play, all.size_bytes() / sizeof(double)));
}

struct Bounds {
  Status status;
  bool is_empty;
  Vec3 center, size;
};

Bounds bounds(World& world, double play) {
  const Result<Box> found = world.bounds(static_cast<PlayId>(play));
  const Float4 center = found.value.center();
  const Float4 size = found.value.half_size() * 2;
  return {found.status,
          found.value.is_empty(),
          {center.raw[0], center.raw[1], center.raw[2]},
          {size.raw[0], size.raw[1], size.raw[2]}};
}

// Heights that do not fit in memory are left out, and the world then refuses the collider.
void set_heights(WorldCollider& collider, const HeightGrid& grid) {
  if (grid.isUndefined()) return;
  const auto count = grid["values"]["length"].as<std::size_t>();
  std::vector<float> values(has_room(count * sizeof(float)) ? count : 0);
  if (!values.empty()) floats(values).call<void>("set", grid["values"]);
  collider.heights = std::make_shared<Heights>(grid["columns"].as<std::uint32_t>(), std::move(values));
}

}  // namespace

EMSCRIPTEN_BINDINGS(games) {
  using Type = WorldCollider::Type;
  emscripten::register_type<EventView>("Float64Array | undefined");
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
  emscripten::value_object<Bounds>("Bounds")
      .field("status", &Bounds::status)
      .field("isEmpty", &Bounds::is_empty)
      .field("center", &Bounds::center)
      .field("size", &Bounds::size);
  bind_result<ColliderId>("ColliderResult");

  emscripten::function("listen(world, play, particle, events)", &listen);
  emscripten::function("events(world)", &events);
  emscripten::function("setQuaternion(world, play, x, y, z, w)", &set_quaternion);
  emscripten::function("setPlayTimeScale(world, play, scale)", &set_time_scale);
  emscripten::function("setVisible(world, play, isVisible)", &set_visible);
  emscripten::function("bounds(world, play)", &bounds);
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
