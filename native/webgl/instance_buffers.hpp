// Gets a frame's instances to the GPU, and points the vertex attributes at those of one draw.
#pragma once

#include "draw/draw_list.hpp"
#include "webgl/buffer_ring.hpp"

namespace sparkfield::render {

class InstanceBuffers {
 public:
  InstanceBuffers();
  InstanceBuffers(const InstanceBuffers&) = delete;
  InstanceBuffers& operator=(const InstanceBuffers&) = delete;
  ~InstanceBuffers();

  // Leaves the vertex array bound.
  void upload(std::span<const std::byte> data);

  // `mesh` is 0, or a buffer of MeshVertex.
  void point_at(const DrawCall& draw, const gpu::Records* records, GLuint mesh);

 private:
  void point(GLuint location, const VertexInput& input);

  GLuint vertex_array_ = 0;
  std::uint32_t enabled_ = 0;  // A bit for each location.
  BufferRing buffers_{GL_DYNAMIC_DRAW};
};

}  // namespace sparkfield::render
