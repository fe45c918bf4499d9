// What happens to the particles that someone listens for.
#pragma once

#include "world/plays.hpp"

namespace sparkfield {

// Doubles throughout, so that a host can view a list of these as one array.
struct Event {
  enum class Type : std::uint8_t { birth, death, collision };
  static constexpr std::uint8_t bit(Type type) { return 1U << static_cast<unsigned>(type); }

  double play;
  double particle;  // The place of its type in the effect.
  double type;
  double time;  // On the world's clock.
  double step_end;
  std::array<double, 3> position;  // In the world.
  std::array<double, 3> velocity;  // Of a collision: on the way in.
  std::array<double, 3> normal;    // Of the surface that it hit. Otherwise 0.
};

// Lists the events of one type in a tile that was just born or stepped. False when memory has run out.
bool gather_events(Event::Type type, const Tile& tile, const Plays& plays, double now, List<Event>& events);

}  // namespace sparkfield
