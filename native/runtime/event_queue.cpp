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

// `early` is in seconds of its own, before the end of the step.
struct Moment {
  float early = 0;
  Vec3 position{}, velocity{};
};

Vec3 vector_at(const Tile& tile, Slot first, std::uint32_t i) {
  return {value_at(tile, first, i), value_at(tile, first + 1, i), value_at(tile, first + 2, i)};
}

bool is_hit(Event::Type type, const Tile& tile, std::uint32_t i) {
  return type == Event::Type::collision ||
         (type == Event::Type::death && tile.kind.collides && value_at(tile, work::hit_kills, i) != 0);
}

std::uint32_t collider_hit(const Tile& tile, std::uint32_t i) {
  const auto number = static_cast<Slot>(value_at(tile, work::hit_contact, i));
  const Slot contacts = tile.kind.sweep_planes + world_sweep::contacts;
  return number == 0 ? 0
                     : words(tile.plane(contacts + (number - 1) * contact::planes + contact::collider))[i];
}

Moment moment_of(Event::Type type, const Tile& tile, std::uint32_t i, float dt) {
  if (is_hit(type, tile, i))
    return {value_at(tile, work::hit_early, i), vector_at(tile, work::hit_place, i),
            vector_at(tile, work::hit_velocity, i)};
  Moment moment{0, vector_at(tile, slot_in(component::position), i),
                vector_at(tile, slot_in(component::velocity), i)};
  if (type == Event::Type::birth) moment.early = value_at(tile, work::dt, i);
  if (type == Event::Type::birth || !tile.kind.has(component::life)) return moment;

  const float age = value_at(tile, slot_in(component::age), i);
  moment.early = std::max(0.0F, age - value_at(tile, slot_in(component::life), i));
  if (!(moment.early > 0)) return moment;
  // Its velocity may not tell where it came from: after a bounce that would lead into the solid.
  const bool has_path = tile.kind.has(component::previous);
  const float share = std::min(1.0F, moment.early / std::min(dt, age));
  const Vec3 previous = vector_at(tile, slot_in(component::previous), i);
  for (std::size_t axis = 0; axis < 3; ++axis)
    moment.position[axis] -=
        has_path ? (moment.position[axis] - previous[axis]) * share : moment.velocity[axis] * moment.early;
  return moment;
}

Event event_of(Event::Type type, const Tile& tile, std::uint32_t i, const Play& play, const Step& step) {
  const float rate = tile.plays.get(field::rate, slot_of(play.id));
  const auto [early, position, velocity] = moment_of(type, tile, i, step.dt * rate);
  return {static_cast<double>(play.id),
          static_cast<double>(tile.kind.type),
          static_cast<double>(type),
          step.time - (rate > 0 ? early / rate : 0),
          Exact<3>(position),
          Exact<3>(velocity),
          Exact<3>(type == Event::Type::collision ? vector_at(tile, work::hit_normal, i) : Vec3{}),
          is_hit(type, tile, i) ? static_cast<double>(collider_hit(tile, i)) : 0,
          0};
}

}  // namespace

void EventQueue::begin_call(double time) {
  events_.clear();
  values_.clear();
  finished_.clear();
  last_settings_.clear();
  is_muted_ = time < heard_until_;
}

void EventQueue::report_late(Event::Type type, const PoolContext& context, const Tile& tile) {
  last_late_ = context.world.step.time;
  is_muted_ = last_late_ <= heard_late_until_;
  report(type, context, tile);
}

void EventQueue::report(Event::Type type, const PoolContext& context, const Tile& tile) {
  const Plays& plays = context.plays();
  if (!plays.listeners.has_any(tile.kind.index) || is_muted_ || context.world.is_prewarm) return;
  if (events_.size() + tile.rows.count > events_.capacity()) {
    const std::size_t capacity = 2 * events_.size() + tile.rows.count;
    const std::size_t values = 2 * (values_.size() + capacity * 5 * tile.kind.variables.size());
    if (!context.world.succeeds(has_memory_for(capacity * sizeof(Event) + values * sizeof(float)))) return;
    events_.reserve(capacity);
  }
  const Word* const slots = tile.play_slots();
  const auto add = [&](std::uint32_t i) {
    if ((plays.listeners.events(slots[i], tile.kind.index) & Event::bit(type)) == 0) return;
    events_.push_back(event_of(type, tile, i, plays[slots[i]], context.world.step));
    events_.back().variables = static_cast<double>(values_.size());
    for (const auto [first, size] : tile.kind.variables) {
      values_.push_back(size);
      for (Slot part = 0; part < size; ++part) values_.push_back(value_at(tile, first + part, i));
    }
  };
  if (type != Event::Type::birth)
    return tile.for_each_flagged(type == Event::Type::death ? work::dead : work::collided, add);
  for (std::uint32_t i = 0; i < tile.rows.count; ++i) add(i);
}

}  // namespace sparkfield
