// How a full world shares its room among plays: those that hold least are served first.
#pragma once

#include "world/state.hpp"

namespace sparkfield {

// The litters that are born together.
struct Wave {
  struct Part {
    std::size_t effect;
    const Source* source;
    std::size_t litters;  // The first of its queue.
  };
  List<Part> parts;
  List<Play*> takers;  // The plays that have a `demand`.
};

// Adds up what each play asks for.
void count_demands(State& state, Wave& wave);

// Free room alone would leave a newcomer nothing beside a play whose particles live long. So a play is
// owed half of a fair share, and those above a whole one give up the difference. This sets the `quota`
// of each that must give, and says whether any must.
bool find_surplus(State& state, const Wave& wave, std::uint32_t capacity, std::uint32_t room);

// Cuts the litters down to `room` in all. The rest count as dropped.
void share_room(State& state, Wave& wave, std::uint32_t room);

}  // namespace sparkfield
