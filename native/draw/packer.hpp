#pragma once

#include "draw/link_finder.hpp"
#include "draw/output_buffer.hpp"
#include "draw/picture.hpp"

namespace sparkfield {

// What packing does with the particles that are on a GPU.
enum class FromGpu : std::uint8_t { fetched, left_there };

// Lays a world's particles out as instances.
class Packer {
 public:
  Result<Instances> pack(const Picture& picture, OutputBuffer& buffer, const Vec3& view_direction,
                         FromGpu from_gpu);

 private:
  bool add_particles(const ShownKind& shown, const Widths& widths, OutputBuffer& buffer,
                     const Vec3& view_direction);
  bool add_lines(const ShownKind& shown, const Batch& dots, OutputBuffer& buffer);
  bool arrange(float* data, const Batch& batch, const Widths& widths, std::uint32_t fading,
               const Vec3& view_direction);

  // Of the buffer, in floats: where the next particles go, and the next lines.
  std::uint64_t particles_end_ = 0, lines_end_ = 0;
  List<Batch> batches_;
  LinkFinder link_finder_;
  List<std::uint32_t> sort_space_;
};

}  // namespace sparkfield
