#pragma once

#include "compiled/attribute.hpp"
#include "effect/look.hpp"

namespace sparkfield {

// Whether a look's shader needs this of each particle. Only the kind knows that of size, colour and rotation.
bool needs(const Look& look, Attribute attribute);

}  // namespace sparkfield
