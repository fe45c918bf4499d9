// Puts packed batches in drawing order, as draw calls.
#pragma once

#include "draw/draw_list.hpp"

namespace sparkfield {

class DrawPlanner {
 public:
  DrawList plan(const Instances& instances, const Vec3& view_direction);

 private:
  void add(std::uint32_t part, const Batch& batch, std::uint32_t start, std::uint32_t end);

  List<DrawPart> parts_;
  List<DrawCall> draws_;
  List<std::uint32_t> first_parts_, cursors_;  // By batch.
};

}  // namespace sparkfield
