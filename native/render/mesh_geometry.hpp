// The triangles of a look's mesh, in a buffer.
#pragma once

#include <GLES3/gl3.h>

#include "effect/look.hpp"

namespace sparkfield::render {

class MeshGeometry {
 public:
  // The look has a mesh.
  explicit MeshGeometry(const Look& look);
  MeshGeometry(const MeshGeometry&) = delete;
  MeshGeometry& operator=(const MeshGeometry&) = delete;
  ~MeshGeometry() { glDeleteBuffers(1, &buffer_); }

  // Points the attributes of shaders/mesh.vert at it.
  void bind() const;
  // Three for each triangle.
  [[nodiscard]] GLsizei corners() const { return corners_; }

 private:
  GLuint buffer_ = 0;
  GLsizei corners_ = 0;
};

}  // namespace sparkfield::render
