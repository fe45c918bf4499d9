// Which picture a particle shows. Shaders and `read` both work it out so.
#pragma once

#include "effect/look.hpp"
#include "format/context.hpp"

namespace sparkfield {

// How many sprites a look's pick has.
Number sprite_options(const Look& look, Context& context);
// The option that a particle takes, from 0.
Number picked_sprite(Number options, Number seed);
// Likewise of meshes.
Number picked_mesh(const Look& look, Number seed);
// From 0. Its fraction is the way to the next. `chosen` is the value of the flipbook's `frame`, if it has
// one.
Number flipbook_frame(const Flipbook& book, Number progress, Number age, Number seed, Number chosen);

}  // namespace sparkfield
