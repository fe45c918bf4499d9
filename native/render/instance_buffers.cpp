#include "render/instance_buffers.hpp"

namespace sparkfield::render {
namespace {

constexpr auto trail_location = static_cast<GLuint>(Attribute::trail);
constexpr std::array<std::uint8_t, trail_location> components{4, 3, 1, 4, 1, 1, 1};
constexpr std::uint32_t trail_point_bytes = 4 * sizeof(float);

void point(GLuint location, GLint size, std::uintptr_t offset, GLuint divisor) {
  if (offset == Batch::absent) {
    glDisableVertexAttribArray(location);
    return;
  }
  const bool bytes = location == static_cast<GLuint>(Attribute::color);
  glEnableVertexAttribArray(location);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset into a buffer as a pointer.
  const auto* pointer = reinterpret_cast<const void*>(offset);
  glVertexAttribPointer(location, size, bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, bytes, 0, pointer);
  glVertexAttribDivisor(location, divisor);
}

}  // namespace

InstanceBuffers::InstanceBuffers() { glGenVertexArrays(1, &vertex_array_); }

InstanceBuffers::~InstanceBuffers() { glDeleteVertexArrays(1, &vertex_array_); }

void InstanceBuffers::upload(std::span<const std::byte> data) {
  glBindVertexArray(vertex_array_);
  buffers_.upload(GL_ARRAY_BUFFER, data);
}

void InstanceBuffers::point_at(const Batch& batch, std::uint32_t trail_points) {
  const bool ribbon = trail_points > 0;
  for (GLuint location = 0; location < trail_location; ++location) {
    point(location, components[location], batch.offsets[location], ribbon ? trail_points : 1);
  }
  // Four views of one array, each a point further on, give a piece of ribbon its neighbours.
  const std::uint32_t before_first = batch.offset(Attribute::trail) - trail_point_bytes;
  for (GLuint i = 0; i < 4; ++i) {
    point(trail_location + i, 4, ribbon ? before_first + i * trail_point_bytes : Batch::absent, 1);
  }
}

}  // namespace sparkfield::render
