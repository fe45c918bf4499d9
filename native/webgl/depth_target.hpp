// A depth buffer for the pictures that have solid meshes. A stage's canvas has none, since every frame
// would pay for clearing it.
#pragma once

#include <GLES3/gl3.h>

#include <array>

namespace sparkfield::render {

class DepthTarget {
 public:
  DepthTarget() = default;
  DepthTarget(const DepthTarget&) = delete;
  DepthTarget& operator=(const DepthTarget&) = delete;
  ~DepthTarget();

  // Starts testing depth. If the canvas is the target, a clear stand-in takes its place until `finish`.
  void begin(GLsizei width, GLsizei height, bool for_canvas);
  void finish(bool for_canvas) const;
  GLuint buffer() const { return buffers_[0]; }

 private:
  GLuint stand_in_ = 0;
  std::array<GLuint, 2> buffers_{};  // Depth, and the stand-in's colour.
  std::array<std::array<GLsizei, 2>, 2> sizes_{};
};

}  // namespace sparkfield::render
