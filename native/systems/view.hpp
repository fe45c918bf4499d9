// The systems that know what is on screen.
#pragma once

#include "systems/systems.hpp"

namespace sparkfield {

// Wraps, bounces or ends a particle that has left the view. All is in the world.
void record_edges(Recorder& r, Subject& subject, Stepping& s);
// Moves a population that is kept all over the view from the old view's place to the new one's.
void record_refit(Recorder& r);

}  // namespace sparkfield
