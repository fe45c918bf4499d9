#pragma once

#include "compiled/slots.hpp"
#include "format/context.hpp"

namespace sparkfield {

// In the shape's own axes.
struct ShapeSample {
  Number3 offset;              // In a view, as shares of its box.
  Number3 direction{0, 1, 0};  // Of unit length.
  Color color{1, 1, 1, 1};
};

// Where a newborn starts in its source's shape, and which way it sets off.
ShapeSample sample_shape(const Emission& emission, Context& newborn);

// The size of a `view` shape. Like a view's, it is in the world.
Number3 view_box(const Shape& shape, const Number3& view_size, Number scale);

// Turns a direction of unit length at random, by up to `degrees`.
Number3 scatter(const Shape& shape, const Number3& direction, Number degrees, const Context& newborn);

}  // namespace sparkfield
