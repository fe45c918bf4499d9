// Which picture a particle shows. Shaders and `read` both work it out so.
#pragma once

#include "effect/look.hpp"
#include "effect/term.hpp"

namespace sparkfield {

// The option of a pick of sprites, from 0.
Number picked_sprite(const Look& look, Number seed);
// Likewise of meshes.
Number picked_mesh(const Look& look, Number seed);
// From 0. Its fraction is the way to the next. `chosen` is the value of the flipbook's `frame`, if it has
// one.
Number flipbook_frame(const Flipbook& book, Number progress, Number age, Number seed, Number chosen);

}  // namespace sparkfield
