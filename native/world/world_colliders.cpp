// The calls of a World on its colliders.
#include "world/world.hpp"

namespace sparkfield {
namespace {

bool is_valid(const WorldCollider& c) {
  const Heights* const grid = c.heights.get();
  const bool has_grid = grid != nullptr && grid->columns > 1 && grid->rows > 1 &&
                        grid->values.size() == std::size_t{grid->columns} * grid->rows &&
                        is_within(grid->values, limits::magnitude);
  const std::array lengths{c.size[0], c.size[1], c.size[2], c.radius, c.length};
  bool is_sound = c.type <= WorldCollider::Type::mask &&
                  (c.type == WorldCollider::Type::mask) == (c.mask != nullptr) &&
                  (c.type == WorldCollider::Type::mesh) == (c.mesh != nullptr) &&
                  (c.type == WorldCollider::Type::height_field ? has_grid : grid == nullptr);
  for (const float length : lengths) is_sound = is_sound && length >= 0 && length <= limits::magnitude;
  for (const Vec3& vector : {c.center, c.rotation, c.normal})
    is_sound = is_sound && is_within(vector, limits::magnitude);
  return is_sound && is_within(c.quaternion, limits::magnitude);
}

}  // namespace

Result<ColliderId> World::add_collider(const WorldCollider& collider,
                                       const std::optional<ParentMatrix>& parent) {
  ColliderSet& colliders = state_.colliders;
  Status status = refusal(is_valid(collider));
  if (status == Status::ok && colliders.size() == limits::world_colliders) status = Status::limit_exceeded;
  if (status == Status::ok && !has_memory_for(colliders.size() * 2 * ColliderSet::bytes_a_collider))
    status = Status::out_of_memory;
  if (status != Status::ok) return Result<ColliderId>::failure(status);
  colliders.add(++last_collider_, collider, parent);
  state_.environment.has_colliders = true;
  return {last_collider_};
}

Status World::set_collider(ColliderId id, WorldCollider collider) {
  ColliderSet& colliders = state_.colliders;
  const WorldCollider* const known = colliders.find(id);
  if (known == nullptr) return refusal(true);
  if (!collider.mesh) collider.mesh = known->mesh;
  if (!collider.mask) collider.mask = known->mask;
  // Heights that stay were checked before, and are too many to check at each move.
  WorldCollider checked = collider;
  if (!collider.heights && collider.type == WorldCollider::Type::height_field && known->heights) {
    collider.heights = known->heights;
    checked.type = WorldCollider::Type::box;
  }
  const Status status = refusal(is_valid(checked) && collider.type == known->type);
  if (status == Status::ok) colliders.set(id, collider);
  return status;
}

Status World::teleport_collider(ColliderId id) {
  if (!busy_) state_.colliders.teleport(id);
  return refusal(true);
}

Status World::follow_colliders(std::span<const ParentRow> parents, const std::optional<Load>& load) {
  const bool is_valid =
      std::ranges::all_of(parents, [](const ParentRow& row) { return row.id >= 0 && row.id <= UINT32_MAX; });
  return change(is_valid, [&](WorldContext& world) {
    List<ColliderJump> jumps;
    for (const ParentRow& row : parents) {
      const auto id = static_cast<ColliderId>(row.id);
      const ColliderSet::Body* const body = load ? world.colliders.find_body(id) : nullptr;
      if (body != nullptr) jumps.push_back({body->now, {}, body->own_bounds, body->collider.layers});
      world.colliders.follow(id, row.matrix, row.jumps != 0);
      if (body != nullptr) jumps.back().to = body->now;
    }
    if (load) carry_loads(world, jumps, *load);
  });
}

Status World::remove_collider(ColliderId id) {
  if (!busy_) state_.colliders.remove(id);
  state_.environment.has_colliders = state_.colliders.size() != 0;
  return refusal(true);
}

}  // namespace sparkfield
