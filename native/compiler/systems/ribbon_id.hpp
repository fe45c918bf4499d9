// A ribbon runs through the particles of one emitter, so each of them remembers its emitter's key.
#pragma once

#include "compiler/builder.hpp"

namespace sparkfield {

// Gives a kind that has a ribbon the component for that key, and has a kind that emits one fill it.
void start_ribbon_ids(Builder& b);
// The same for all the particles of one ribbon. Those on either side of a wrap or a teleport differ.
Bits ribbon_id_of(const Builder& b);

}  // namespace sparkfield
