#include "render/instance_buffers.hpp"

#include "render/gpu/record_buffers.hpp"

namespace sparkfield::render {
namespace {

constexpr auto trail_location = static_cast<GLuint>(Attribute::trail);
constexpr std::uint32_t trail_point_bytes = 4 * sizeof(float);
constexpr GLuint locations = 16;

struct Pointer {
  std::uint32_t size;  // 0 for a location that is not used.
  bool is_bytes;
  std::uint32_t stride, offset, divisor;
};

}  // namespace

InstanceBuffers::InstanceBuffers() { glGenVertexArrays(1, &vertex_array_); }

InstanceBuffers::~InstanceBuffers() { glDeleteVertexArrays(1, &vertex_array_); }

void InstanceBuffers::upload(std::span<const std::byte> data) {
  glBindVertexArray(vertex_array_);
  if (!data.empty()) buffers_.upload(GL_ARRAY_BUFFER, data);
}

void InstanceBuffers::point_at(const Batch& batch, std::uint32_t first, std::uint32_t trail_points) {
  const auto* const on_gpu = static_cast<const RecordBuffers*>(batch.records);
  glBindBuffer(GL_ARRAY_BUFFER, on_gpu != nullptr ? on_gpu->instances() : buffers_.current());
  std::array<Pointer, locations> pointers{};
  const auto of_particles = [&](Attribute attribute, std::uint32_t from) {
    const std::uint32_t width = attribute_widths[static_cast<std::size_t>(attribute)];
    if (batch.offset(attribute) == Batch::absent) return Pointer{};
    const std::uint32_t stride = batch.stride != 0 ? batch.stride : width * 4;
    const bool is_bytes = attribute == Attribute::color;
    return Pointer{is_bytes ? 4 : width, is_bytes, stride, batch.offset(attribute) + from * stride,
                   std::max(1U, trail_points)};
  };
  // An attribute's location is its number. A ribbon has no use for some, and shaders/ribbon.vert takes those.
  for (GLuint location = 0; location < locations; ++location) {
    if (location != trail_location)
      pointers[location] = of_particles(static_cast<Attribute>(location), first);
  }
  if (trail_points > 0) {
    // Four views of one array, each a point further on, give a piece of ribbon its neighbours.
    const std::uint32_t before_first =
        batch.offset(Attribute::trail) + (first * trail_points - 1) * trail_point_bytes;
    for (GLuint i = 0; i < 4; ++i)
      pointers[trail_location + i] = {4, false, trail_point_bytes, before_first + i * trail_point_bytes, 1};
    const std::uint32_t way = batch.offset(Attribute::way);
    pointers[1] = way != Batch::absent ? Pointer{4, false, 8, way + first * trail_points * 8, 1} : Pointer{};
    pointers[4] = batch.look->ribbon ? of_particles(Attribute::strand, first + 1) : Pointer{};
    pointers[11] = batch.look->ribbon ? of_particles(Attribute::color, first + 1) : Pointer{};
  }

  // A mesh turns on two more.
  const std::uint32_t was_enabled =
      std::exchange(enabled_, batch.look->mesh ? 1U << 1U | 1U << trail_location : 0);
  for (GLuint location = 0; location < locations; ++location) {
    const auto [size, is_bytes, stride, offset, divisor] = pointers[location];
    if (size == 0) {
      if ((was_enabled >> location & 1U) != 0) glDisableVertexAttribArray(location);
      continue;
    }
    enabled_ |= 1U << location;
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, static_cast<GLint>(size), is_bytes ? GL_UNSIGNED_BYTE : GL_FLOAT,
                          is_bytes, static_cast<GLsizei>(stride), as_offset(offset));
    glVertexAttribDivisor(location, divisor);
  }
}

}  // namespace sparkfield::render
