// The calls of a World that tie it to a game: events, bounds and colliders.
#include "ecs/memory.hpp"
#include "world/world.hpp"

namespace sparkfield {
namespace {

bool is_valid(const WorldCollider& c) {
  const Heights* const grid = c.heights.get();
  const bool has_grid = grid != nullptr && grid->columns > 1 && grid->rows > 1 &&
                        grid->values.size() == std::size_t{grid->columns} * grid->rows &&
                        is_within(grid->values, limits::magnitude);
  const std::array lengths{c.size[0], c.size[1], c.size[2], c.radius, c.length};
  bool is_sound = c.type <= WorldCollider::Type::height_field &&
                  (c.type == WorldCollider::Type::height_field ? has_grid : grid == nullptr);
  for (const float length : lengths) is_sound = is_sound && length >= 0 && length <= limits::magnitude;
  for (const Vec3& vector : {c.center, c.rotation, c.normal})
    is_sound = is_sound && is_within(vector, limits::magnitude);
  return is_sound && is_within(c.quaternion, limits::magnitude);
}

Level& level_of(State& state) { return state.level ? *state.level : state.level.emplace(); }

}  // namespace

Status World::listen(PlayId id, std::size_t particle, std::uint8_t events) {
  Plays* const plays = find(id);
  const Status status = refusal(plays == nullptr || particle < plays->effect->facts.types.size());
  if (status != Status::ok || plays == nullptr) return status;
  if (!has_room(2 * plays->slots.size() * plays->effect->kinds.size())) return Status::out_of_memory;
  simulation_.needs_rehoming |= plays->listen(slot_of(id), particle, events);
  return Status::ok;
}

Result<Box> World::bounds(PlayId id) {
  if (busy_) return Result<Box>::failure(Status::reentrant_call);
  if (find(id) == nullptr) return {};
  // All plays are measured together, or asking each in turn would be quadratic.
  if (!is_measured_) {
    is_measured_ = lay_out<bool>(FromGpu::fetched, [&] {
                     return Result<bool>{visibility_.measure_all(simulation_.state, simulation_.workspace)};
                   }).value;
  }
  if (!is_measured_) return Result<Box>::failure(Status::out_of_memory);
  return {find(id)->slots[slot_of(id)].extent.bounds};
}

Result<ColliderId> World::add_collider(const WorldCollider& collider) {
  Level& level = level_of(simulation_.state);
  Status status = refusal(is_valid(collider));
  if (status == Status::ok && level.size() == limits::world_colliders) status = Status::limit_exceeded;
  if (status == Status::ok && !has_room(level.size() * 2 * Level::bytes_a_collider))
    status = Status::out_of_memory;
  if (status != Status::ok) return Result<ColliderId>::failure(status);
  level.set(++last_collider_, collider);
  return {last_collider_};
}

Status World::set_collider(ColliderId id, WorldCollider collider) {
  Level& level = level_of(simulation_.state);
  const WorldCollider* const known = level.find(id);
  if (known == nullptr) return refusal(true);
  // Heights that stay were checked before, and are too many to check at each move.
  WorldCollider checked = collider;
  if (!collider.heights && collider.type == WorldCollider::Type::height_field && known->heights) {
    collider.heights = known->heights;
    checked.type = WorldCollider::Type::box;
  }
  const Status status = refusal(is_valid(checked));
  if (status == Status::ok) level.set(id, collider);
  return status;
}

Status World::remove_collider(ColliderId id) {
  if (!busy_) level_of(simulation_.state).remove(id);
  return refusal(true);
}

}  // namespace sparkfield
