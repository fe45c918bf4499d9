#pragma once

#include "compiled/attribute.hpp"
#include "effect/look.hpp"

namespace sparkfield {

// Whether a look's shader needs this of each particle. Only the kind knows that of size, colour and rotation.
bool needs(const Look& look, Attribute attribute);

// The shader tumbles what it turns to the camera. All else tumbles in the world, as part of its orientation.
bool tumbles_in_view(const Look& look);

}  // namespace sparkfield
