// The systems that know what is on screen.
#pragma once

#include "compiler/systems/systems.hpp"

namespace sparkfield {

using Move = FunctionRef<Number(std::size_t axis, Number coordinate)>;
// Moves a particle and its past alike, so that nothing is drawn or born on the way.
void move_without_path(const Builder& b, EntryPoint& entry, Move move);

// Wraps, bounces or ends a particle that has left the view. All is in the world.
void record_edges(Builder& b, Context& context, Stepping& s);
// Takes the trail along where the step has jumped or wrapped.
void record_trail_jumps(Builder& b, const Stepping& s);
// Moves a population that is kept all over the view from the old view's place to the new one's.
void record_refit(Builder& b);
// See runtime/carrying.hpp.
void record_carry(Builder& b);

}  // namespace sparkfield
