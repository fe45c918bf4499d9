// The surfaces that a solver's particles may lie on.
#pragma once

#include "compiler/systems/systems.hpp"

namespace sparkfield {

// Of the kind's colliders and edges, for a body as it is at the start of its step, in its play's space.
List<Wall> record_walls(Builder& b, Context& context, const Stepping& s, const Body& body,
                        Number edge_friction);

}  // namespace sparkfield
