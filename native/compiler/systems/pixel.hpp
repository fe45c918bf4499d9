// Formulas for each pixel. The kind records them as it does any other, with a leaf for each name of a pixel.
// Its materials then take them over, and give those leaves their values.
#pragma once

#include "format/context.hpp"

namespace sparkfield {

// The particle, with the names of a pixel.
Context at_any_pixel(Context particle);
// Likewise for the CPU, which takes the middle of a sprite that faces +z.
Context at_middle(Context particle);

// The name that one of those leaves stands for, and which part of it.
std::pair<Context::BuiltIn, std::size_t> pixel_name_in(program::Slot slot);

}  // namespace sparkfield
