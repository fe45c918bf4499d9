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
  const GLuint instances =
      records != nullptr ? static_cast<const RecordBuffers*>(records)->instances() : buffers_.current();
  GLuint bound = 0;
  for (GLuint location = 0; location < draw.inputs.size(); ++location) {
    const VertexInput& input = draw.inputs[location];
    const GLuint buffer = input.divisor == 0 ? mesh : instances;
    if (input.size != 0 && std::exchange(bound, buffer) != buffer) glBindBuffer(GL_ARRAY_BUFFER, buffer);
    point(location, input);
  }
}

}  // namespace sparkfield::render
