// Gets a frame's instances to the GPU, and points the vertex attributes at one batch of them.
#pragma once

#include "render/buffer_ring.hpp"
#include "world/batch.hpp"

namespace sparkfield::render {

class InstanceBuffers {
 public:
  InstanceBuffers();
  InstanceBuffers(const InstanceBuffers&) = delete;
  InstanceBuffers& operator=(const InstanceBuffers&) = delete;
  ~InstanceBuffers();

  // Leaves the vertex array bound.
  void upload(std::span<const std::byte> data);

  // An instance is a particle if `trail_points` is 0, and otherwise one point of its trail. They
  // start at particle `first`.
  void point_at(const Batch& batch, std::uint32_t first, std::uint32_t trail_points);

 private:
  GLuint vertex_array_ = 0;
  std::uint32_t enabled_ = 0;  // A bit for each location that may be.
  BufferRing buffers_;
};

}  // namespace sparkfield::render
