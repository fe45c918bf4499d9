// A ribbon runs through the particles of one emitter, so each of them remembers its emitter's key.
#pragma once

#include "systems/recorder.hpp"

namespace sparkfield {

// Gives a kind that has a ribbon the component for that key, and has a kind that emits one fill it.
void start_strands(Recorder& r);
// The same for all the particles of one ribbon.
Bits strand_of(const Kind& kind);

}  // namespace sparkfield
