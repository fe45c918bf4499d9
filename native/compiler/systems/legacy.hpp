// What a particle hands down to all that descend from it: the normal of a surface, the colour that `emit` was
// given, and where an included effect stands. It crosses from the emitter's graph to the child's in work
// planes.
#pragma once

#include "compiler/builder.hpp"

namespace sparkfield {

struct Legacy {
  Number3 normal;  // In the world.
  Bits tint;
  // For an included effect that starts with the child: its place in the world, and its turn in the emitter's
  // play.
  Number3 position{};
  Turn turn{};
};

// `inherit` reads the emitter's planes.
void hand_down(Builder& b, Source& source, const Legacy& legacy, Builder::Reader inherit);
// Gives it to the newborn, and has the kind keep it.
void take_legacy(Builder& b, Builder::Particle& newborn);

// The turn that `emit` was given, in the play's space. None for an emitter that it does not reach.
Turn emitted_turn(const Builder& b);
// A variable's first value, unless `emit` gave another.
Term emitted_variable(Builder& b, const Variable& variable, const Term& initial);

}  // namespace sparkfield
