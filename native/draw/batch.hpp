// The particles of one type, laid out as instances.
#pragma once

#include <cstdint>
#include <span>

#include <optional>
#include "compiled/material.hpp"

namespace sparkfield {

class PlayingEffect;
namespace gpu {
class Records;
}

struct Batch {
  const char* particle;  // The name of the type.
  const Drawable* drawable;
  bool is_links = false;  // These are the lines between the particles.
  std::uint32_t count = 0;
  std::array<std::uint32_t, attribute_count> offsets{};  // Bytes into Instances::data, or `no_offset`.
  // Where a GPU packed it. The offsets are then into the first of its instances, which are `stride` apart.
  const gpu::Records* records = nullptr;
  std::uint32_t stride = 0;
  // Or its row on a compute device, which alone knows the count. Its points are `point_stride` apart.
  std::optional<std::uint32_t> row{};
  std::uint32_t point_stride = 0;
  TableView lists{};     // Of its effect's plays.
  bool is_dead = false;  // Only their trails are drawn.
  const PlayingEffect* playing = nullptr;

  std::uint32_t offset(Attribute attribute) const { return offsets[static_cast<std::size_t>(attribute)]; }
  bool has(Attribute attribute) const { return offset(attribute) != no_offset; }
  float* array(float* data, Attribute attribute) const { return data + offset(attribute) / sizeof(float); }
};

// The particles of a batch that are drawn from `start` to `end`, in its Attribute::order if it has one.
struct Slice {
  const Batch* batch;
  std::uint32_t start, end;
};

// One frame, type by type. It is valid until the world is next changed, packed or read.
struct Instances {
  std::span<const std::byte> data;
  std::span<const Batch> batches;
};

}  // namespace sparkfield
