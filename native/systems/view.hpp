// The systems that know what is on screen.
#pragma once

#include "systems/systems.hpp"

namespace sparkfield {

using Move = FunctionRef<Number(std::size_t axis, Number coordinate)>;
// Moves a particle and its past alike, so that nothing is drawn or born on the way.
void move_without_path(const Recorder& r, Job& job, Move move);

// Wraps, bounces or ends a particle that has left the view. All is in the world.
void record_edges(Recorder& r, Subject& subject, Stepping& s);
// Moves a population that is kept all over the view from the old view's place to the new one's.
void record_refit(Recorder& r);

}  // namespace sparkfield
