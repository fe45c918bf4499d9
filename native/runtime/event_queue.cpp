#include "runtime/event_queue.hpp"

#include "base/memory.hpp"
#include "runtime/pool_context.hpp"

namespace sparkfield {
namespace {

// 0 for a plane that the kind lacks.
float value_at(const Tile& tile, Slot plane, std::uint32_t i) {
  const float* const values = tile.plane(plane);
  return values != nullptr ? values[i] : 0;
}

Event event_of(Event::Type type, const Tile& tile, std::uint32_t i, const Play& play, double now) {
  const bool is_hit = type == Event::Type::collision;
  // Seconds of its own, before the end of the step.
  float early = value_at(tile, is_hit ? work::hit_early : work::dt, i);
  if (type == Event::Type::death) {
    const float past =
        value_at(tile, slot_in(component::age), i) - value_at(tile, slot_in(component::life), i);
    early = tile.kind.has(component::life) ? std::max(0.0F, past) : 0;
  }
  const float rate = tile.plays.get(field::rate, slot_of(play.id));
  Event event{static_cast<double>(play.id), static_cast<double>(tile.kind.type), static_cast<double>(type),
              now - (rate > 0 ? early / rate : 0)};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const auto of = [&](Slot first) { return value_at(tile, static_cast<Slot>(first + axis), i); };
    const float speed = of(is_hit ? Slot{work::hit_velocity} : slot_in(component::velocity));
    const float place = of(is_hit ? Slot{work::hit_place} : slot_in(component::position));
    event.position[axis] = type == Event::Type::death ? place - speed * early : place;
    event.velocity[axis] = speed;
    event.normal[axis] = is_hit ? of(work::hit_normal) : 0;
  }
  return event;
}

}  // namespace

void EventQueue::begin_call(double time) {
  events_.clear();
  finished_.clear();
  last_settings_.clear();
  is_muted_ = time < heard_until_;
}

void EventQueue::report(Event::Type type, const PoolContext& context, const Tile& tile) {
  const Plays& plays = context.plays();
  if (!plays.listeners.has_any(tile.kind.index) || is_muted_) return;
  if (events_.size() + tile.rows.count > events_.capacity()) {
    const std::size_t capacity = 2 * events_.size() + tile.rows.count;
    if (!context.world.succeeds(has_memory_for(capacity * sizeof(Event)))) return;
    events_.reserve(capacity);
  }
  const Word* const slots = tile.play_slots();
  const auto add = [&](std::uint32_t i) {
    if ((plays.listeners.events(slots[i], tile.kind.index) & Event::bit(type)) != 0)
      events_.push_back(event_of(type, tile, i, plays[slots[i]], context.world.step.time));
  };
  if (type != Event::Type::birth)
    return tile.for_each_flagged(type == Event::Type::death ? work::dead : work::collided, add);
  for (std::uint32_t i = 0; i < tile.rows.count; ++i) add(i);
}

}  // namespace sparkfield
