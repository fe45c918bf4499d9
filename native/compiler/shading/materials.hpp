// Turns a look into what draws it.
#pragma once

#include "compiler/systems/look.hpp"

namespace sparkfield {

// Gives `Kind::look` its materials, once its attributes are packed. That may add to them.
void record_materials(Builder& b, const ShaderWork& work);
// The lines of a look's `links`.
Drawable links_of(Builder& b, const Shading& plain);

}  // namespace sparkfield
