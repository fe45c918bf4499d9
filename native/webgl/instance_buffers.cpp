#include "webgl/instance_buffers.hpp"

#include "webgl/feedback/record_buffers.hpp"

namespace sparkfield::render {
InstanceBuffers::InstanceBuffers() { glGenVertexArrays(1, &vertex_array_); }

InstanceBuffers::~InstanceBuffers() { glDeleteVertexArrays(1, &vertex_array_); }

void InstanceBuffers::upload(std::span<const std::byte> data) {
  glBindVertexArray(vertex_array_);
  if (!data.empty()) buffers_.upload(GL_ARRAY_BUFFER, data);
}

void InstanceBuffers::point(GLuint location, const VertexInput& input) {
  if ((enabled_ >> location & 1U) != (input.size != 0 ? 1U : 0U)) {
    enabled_ ^= 1U << location;
    input.size != 0 ? glEnableVertexAttribArray(location) : glDisableVertexAttribArray(location);
  }
  if (input.size == 0) return;
  glVertexAttribPointer(location, input.size, input.is_bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, input.is_bytes,
                        input.stride, as_offset(input.offset));
  glVertexAttribDivisor(location, input.divisor);
}

void InstanceBuffers::point_at(const DrawCall& draw, const gpu::Records* records, GLuint mesh) {
  // As in shaders/mesh.vert.
  constexpr GLuint corner = 1;
  constexpr GLuint normal = 7;
  glBindBuffer(GL_ARRAY_BUFFER, records != nullptr ? static_cast<const RecordBuffers*>(records)->instances()
                                                   : buffers_.current());
  for (GLuint location = 0; location < DrawCall::locations; ++location) {
    if (mesh == 0 || (location != corner && location != normal)) point(location, draw.inputs[location]);
  }
  if (mesh == 0) return;
  glBindBuffer(GL_ARRAY_BUFFER, mesh);
  point(corner,
        {.size = 4, .divisor = 0, .stride = sizeof(MeshVertex), .offset = offsetof(MeshVertex, position)});
  point(normal,
        {.size = 4, .divisor = 0, .stride = sizeof(MeshVertex), .offset = offsetof(MeshVertex, normal)});
}

}  // namespace sparkfield::render
