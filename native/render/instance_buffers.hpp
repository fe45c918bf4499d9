// Gets a frame's instances to the GPU, and points the vertex attributes at one batch of them.
#pragma once

#include <GLES3/gl3.h>

#include <array>
#include <span>

#include "world/batch.hpp"

namespace sparkfield::render {

class InstanceBuffers {
 public:
  InstanceBuffers();
  InstanceBuffers(const InstanceBuffers&) = delete;
  InstanceBuffers& operator=(const InstanceBuffers&) = delete;
  ~InstanceBuffers();

  // Leaves the vertex array and the filled buffer bound.
  void upload(std::span<const std::byte> data);

  // An instance is a particle if `trail_points` is 0, and otherwise one point of its trail.
  static void point_at(const Batch& batch, std::uint32_t trail_points);

 private:
  // Writing to a buffer that the GPU still reads would wait for it. It runs up to two frames behind.
  static constexpr std::size_t ring = 3;

  GLuint vertex_array_ = 0;
  std::array<GLuint, ring> buffers_{};
  std::array<std::size_t, ring> capacities_{};
  std::size_t current_ = 0;
};

}  // namespace sparkfield::render
