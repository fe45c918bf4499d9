// The back end for effects that play with no engine: their programs as JavaScript, and their materials as
// GLSL.
#pragma once

#include <string>

#include "compiled/compiled_effect.hpp"

namespace sparkfield::standalone {

// A `Variant` of web/src/standalone/compiled.ts as JSON, with the text of each function in its place. It
// holds no text of the user's. Empty if the effect needs more than sprites, a target or a world's colliders.
std::string write(const CompiledEffect& effect);

}  // namespace sparkfield::standalone
