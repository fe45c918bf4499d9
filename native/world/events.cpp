#include "world/events.hpp"

#include "ecs/memory.hpp"

namespace sparkfield {
namespace {

// 0 for a plane that the kind lacks.
float value_at(const Tile& tile, Slot plane, std::uint32_t i) {
  const float* const values = tile.plane(plane);
  return values != nullptr ? values[i] : 0;
}

}  // namespace

bool gather_events(Event::Type type, const Tile& tile, const Plays& plays, double now, List<Event>& events) {
  const Kind& kind = tile.kind;
  const bool is_hit = type == Event::Type::collision;
  if (is_hit && kind.type->colliders.empty()) return true;
  if (events.size() + tile.rows.count > events.capacity()) {
    const std::size_t room = 2 * events.size() + tile.rows.count;
    if (!has_room(room * sizeof(Event))) return false;
    events.reserve(room);
  }
  const Word* const slots = words(tile.rows.plane(component::play));
  const auto add = [&](std::uint32_t i) {
    if ((plays.heard(slots[i], kind) & Event::bit(type)) == 0) return;
    // Seconds of its own, before the end of the step.
    float early = value_at(tile, is_hit ? work::hit_early : work::dt, i);
    if (type == Event::Type::death) {
      const float past =
          value_at(tile, slot_in(component::age), i) - value_at(tile, slot_in(component::life), i);
      early = kind.has(component::life) ? std::max(0.0F, past) : 0;
    }
    const float rate = plays.table.get(field::rate, slots[i]);
    Event event{static_cast<double>(plays.slots[slots[i]].id),
                static_cast<double>(kind.type - plays.effect->description.particles.data()),
                static_cast<double>(type), now - (rate > 0 ? early / rate : 0), now};
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const auto of = [&](Slot first) { return value_at(tile, static_cast<Slot>(first + axis), i); };
      const float speed = of(is_hit ? Slot{work::hit_velocity} : slot_in(component::velocity));
      const float place = of(is_hit ? Slot{work::hit_place} : slot_in(component::position));
      event.position[axis] = type == Event::Type::death ? place - speed * early : place;
      event.velocity[axis] = speed;
      event.normal[axis] = is_hit ? of(work::hit_normal) : 0;
    }
    events.push_back(event);
  };
  for (std::uint32_t i = 0; type == Event::Type::birth && i < tile.rows.count; ++i) add(i);
  if (type != Event::Type::birth) tile.for_each_flagged(is_hit ? work::collided : work::dead, add);
  return true;
}

}  // namespace sparkfield
