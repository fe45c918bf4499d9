#pragma once

#include "effect/subject.hpp"
#include "systems/kind.hpp"

namespace sparkfield {

// In the shape's own axes.
struct ShapeSample {
  Number3 offset;
  Number3 direction{0, 1, 0};  // Of unit length.
  Color color{1, 1, 1, 1};
};

// Where a newborn starts in its source's shape, and which way it sets off.
ShapeSample sample_shape(const Source& source, Subject& newborn);

// Turns a direction of unit length at random, by up to `degrees`.
Number3 scatter(const Shape& shape, const Number3& direction, Number degrees, const Subject& newborn);

}  // namespace sparkfield
