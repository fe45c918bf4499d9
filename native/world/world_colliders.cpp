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
  bool is_sound = c.type <= WorldCollider::Type::mesh &&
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

Status World::follow_colliders(std::span<const ParentRow> parents) {
  const Status status = refusal(
      std::ranges::all_of(parents, [](const ParentRow& row) { return row.id >= 0 && row.id <= UINT32_MAX; }));
  if (status != Status::ok) return status;
  for (const ParentRow& row : parents)
    state_.colliders.follow(static_cast<ColliderId>(row.id), row.matrix, row.jumps != 0);
  return status;
}

Status World::remove_collider(ColliderId id) {
  if (!busy_) state_.colliders.remove(id);
  state_.environment.has_colliders = state_.colliders.size() != 0;
  return refusal(true);
}

}  // namespace sparkfield
