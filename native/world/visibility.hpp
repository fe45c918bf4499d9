// Which plays are left out of a picture: the hidden, and those outside the camera's view.
#pragma once

#include "world/census.hpp"

namespace sparkfield {

// What a camera sees: the points p with dot(side, (p, 1)) >= 0 for every side.
class Frustum {
 public:
  // Both are column-major.
  Frustum(const std::array<float, 16>& view, const std::array<float, 16>& projection);

  bool touches(const Box& box) const;

 private:
  std::array<Float4, 6> sides_;
};

class Visibility {
 public:
  // Sets `Play::is_left_out`. A play is measured only while its origin is out of view, and then only as
  // often as it takes to be sure that it has not come in.
  void choose(State& state, Workspace& workspace, const Frustum* frustum);
  // Brings every play's `extent` up to date. False when memory has run out.
  bool measure_all(State& state, Workspace& workspace);

 private:
  // Measures the plays that are not left out.
  bool measure(State& state, Workspace& workspace);

  Census census_;
};

}  // namespace sparkfield
