#pragma once

#include "effect/error.hpp"
#include "world/batch.hpp"
#include "world/census.hpp"
#include "world/depth_sort.hpp"
#include "world/linker.hpp"
#include "world/reading.hpp"
#include "world/simulation.hpp"

namespace sparkfield {

// After each array, for the kernels' last vectors.
inline constexpr std::size_t spare_particles = 4;

inline bool is_drawn(const Census::Group& group) { return group.count != 0 && group.kind->type->look; }

// The picture is `lag` behind the step.
inline Drift drift_as_drawn(const Census::Group& group, float lag) {
  group.plays->table.inputs()[input::lag] = lag;
  return group.owed().then({.reach = -lag, .seconds = -lag});
}

// What packing does with the particles that are on a GPU.
enum class FromGpu : std::uint8_t { fetched, left_there };

// Lays a world's particles out for drawing, or for reading.
class Packer {
 public:
  explicit Packer(std::uint32_t capacity) : capacity_(capacity) {}

  Result<Instances> pack(State& state, Workspace& workspace, const Vec3& view_direction, FromGpu from_gpu);
  Result<Reading> read(State& state, Workspace& workspace, ReadOptions options);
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
  std::optional<Linker> linker_;
  List<float> buffer_;
  List<Batch> batches_;
  List<Reading::Group> groups_;
  List<std::uint32_t> sort_space_;
};

}  // namespace sparkfield
