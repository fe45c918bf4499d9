// What formulas look up: the pixels of images, and the entries of lists.
#pragma once

#include "compiler/builder.hpp"
#include "program/pixels.hpp"

namespace sparkfield {

// sRGB with straight alpha. Where `uv` differs by pixel it is a read of the texture that has the image's
// number.
Color sample_image(std::size_t image, program::Number2 uv);
// Where in an image a `uv` is, from its top left. It repeats, but 1 is still the far edge.
program::Number2 place_in_image(program::Number2 uv);

// Of the particle's play. The index is rounded down, and held within the list.
Number list_entry(const Builder& b, std::size_t param, Number index);

// Says of each of a recorded kind's images whether its particles need it.
void note_needed_images(const Kind& kind);

}  // namespace sparkfield
