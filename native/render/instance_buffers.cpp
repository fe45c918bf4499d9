#include "render/instance_buffers.hpp"

#include "render/gpu/record_buffers.hpp"

namespace sparkfield::render {
namespace {

constexpr auto trail_location = static_cast<GLuint>(Attribute::trail);
constexpr std::array<std::uint8_t, trail_location> components{4, 3, 1, 4, 1, 1, 1};
constexpr std::uint32_t trail_point_bytes = 4 * sizeof(float);

// `stride` is 0 for an array with nothing between its entries.
void point(GLuint location, GLint size, std::uint32_t offset, std::uint32_t stride, std::uint32_t first,
           GLuint divisor) {
  if (offset == Batch::absent) {
    glDisableVertexAttribArray(location);
    return;
  }
  const bool bytes = location == static_cast<GLuint>(Attribute::color);
  if (stride == 0) stride = bytes ? size : size * sizeof(float);
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, size, bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, bytes,
                        static_cast<GLsizei>(stride), as_offset(offset + first * stride));
  glVertexAttribDivisor(location, divisor);
}

}  // namespace

InstanceBuffers::InstanceBuffers() { glGenVertexArrays(1, &vertex_array_); }

InstanceBuffers::~InstanceBuffers() { glDeleteVertexArrays(1, &vertex_array_); }

void InstanceBuffers::upload(std::span<const std::byte> data) {
  glBindVertexArray(vertex_array_);
  if (!data.empty()) buffers_.upload(GL_ARRAY_BUFFER, data);
}

void InstanceBuffers::point_at(const Batch& batch, std::uint32_t first, std::uint32_t trail_points) const {
  const auto* const on_gpu = static_cast<const RecordBuffers*>(batch.records);
  glBindBuffer(GL_ARRAY_BUFFER, on_gpu != nullptr ? on_gpu->instances() : buffers_.current());
  const bool ribbon = trail_points > 0;
  for (GLuint location = 0; location < trail_location; ++location) {
    point(location, components[location], batch.offsets[location], batch.stride, first,
          ribbon ? trail_points : 1);
  }
  // Four views of one array, each a point further on, give a piece of ribbon its neighbours.
  const std::uint32_t before_first = batch.offset(Attribute::trail) - trail_point_bytes;
  for (GLuint i = 0; i < 4; ++i) {
    point(trail_location + i, 4, ribbon ? before_first + i * trail_point_bytes : Batch::absent, 0,
          first * trail_points, 1);
  }
}

}  // namespace sparkfield::render
