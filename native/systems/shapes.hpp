#pragma once

#include "effect/emission.hpp"
#include "effect/evaluate.hpp"

namespace sparkfield {

// Where each newborn stands within its burst: `index` out of `total`. Null planes for a stream.
struct Places {
  const float* index = nullptr;
  const float* total = nullptr;
};

struct ShapeSample {
  Planes3 offset;
  Planes3 direction;  // Of unit length.
  Word* point;        // Which point of a list each took.
};

// Whether the shape is more than a point.
bool has_extent(const Shape& shape);
// Whether `sample_shape` looks at Places.
inline bool is_ordered(const Shape& shape) { return shape.even || shape.type == Shape::Type::points; }

// In the shape's own axes. The offset is left alone for a shape with no extent.
void sample_shape(const Shape& shape, const Subjects& newborn, Places places, const ShapeSample& out);

// Directions spread evenly over the cap within `degrees` of +y, from two numbers in [0, 1).
void sample_cap(std::size_t count, Lanes degrees, Lanes height, Lanes turns, const Planes3& out);

}  // namespace sparkfield
