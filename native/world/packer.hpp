#pragma once

#include "effect/error.hpp"
#include "world/batch.hpp"
#include "world/census.hpp"
#include "world/depth_sort.hpp"
#include "world/linker.hpp"
#include "world/simulation.hpp"

namespace sparkfield {

// The visible particles at the last step, as arrays. Valid until the next `pack` or `read`.
struct Reading {
  struct Group {
    const char* particle;
    std::uint32_t count;
    const char* why_on_cpu = nullptr;  // Only from `World::count_by_kind`.
  };

  std::span<const Group> groups;    // In the order of the arrays.
  std::span<const float> position;  // x, y, z
  std::span<const float> velocity;  // x, y, z
  std::span<const float> age;
  std::span<const float> size;
  std::span<const std::uint32_t> color;  // RGBA bytes, red lowest.
};

// What packing does with the particles that are on a GPU.
enum class FromGpu : std::uint8_t { fetched, left_there };

// Lays a world's particles out for drawing, or for reading.
class Packer {
 public:
  explicit Packer(std::uint32_t capacity) : capacity_(capacity) {}

  Result<Instances> pack(State& state, Workspace& workspace, const Vec3& view_direction, FromGpu from_gpu);
  Result<Reading> read(State& state, Workspace& workspace);
  // Live particles of each kind, invisible ones included.
  std::span<const Reading::Group> count(Simulation& simulation);

 private:
  bool reserve(std::size_t floats, std::uint32_t live);
  void lay_out(Batch& batch, const Widths& widths);
  bool arrange(const Census::Group& group, const Batch& batch, const Vec3& view_direction);
  bool pack_group(const Census::Group& group, const Batch& batch, const State& state, Workspace& workspace);
  bool pack_lines(const Census::Group& group, const Batch& dots, Batch& lines, const State& state,
                  Workspace& workspace);

  std::uint32_t capacity_;
  std::uint64_t floats_ = 0;  // Of `buffer_`, that the frame takes.
  Census census_;
  Linker linker_;
  List<float> buffer_;
  List<Batch> batches_;
  List<Reading::Group> groups_;
  List<std::uint32_t> sort_space_;
};

}  // namespace sparkfield
