// What a renderer needs to draw all the particles of one type.
#pragma once

#include <cstdint>

#include "effect/attribute.hpp"
#include "effect/curves.hpp"
#include "effect/look.hpp"

namespace sparkfield {

namespace gpu {
class Records;
}

struct Batch {
  static constexpr std::uint32_t absent = UINT32_MAX;

  const char* particle;  // The name of the type.
  const Look* look;
  const Curves* curves;
  const Curves* trail_curves;  // Along the ribbon; null without one.
  std::uint32_t id;  // Never reused for other curves, so what is made from them can be cached by it.
  std::uint32_t count;
  std::array<std::uint32_t, attribute_count> offsets;  // Bytes into Instances::data, or `absent`.
  const ShaderCurves* shader_curves = nullptr;         // What `curves` and `trail_curves` are samples of.
  const ShaderCurves* trail_shader_curves = nullptr;
  // Where a GPU packed it. The offsets are then into the first of its instances, which are `stride` apart.
  const gpu::Records* records = nullptr;
  std::uint32_t stride = 0;

  std::uint32_t offset(Attribute attribute) const { return offsets[static_cast<std::size_t>(attribute)]; }
  float* array(float* data, Attribute attribute) const { return data + offset(attribute) / sizeof(float); }
};

// One frame, in drawing order. It is valid until the world is next changed or packed.
struct Instances {
  std::span<const std::byte> data;
  std::span<const Batch> batches;
};

}  // namespace sparkfield
