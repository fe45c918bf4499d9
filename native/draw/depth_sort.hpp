#pragma once

#include "base/function_ref.hpp"
#include "draw/batch.hpp"

namespace sparkfield {

// Reorders a packed batch by the keys that `write_keys` gives its particles, and equals keep their order.
// False when memory has run out.
bool sort_batch(float* buffer, const Batch& batch, const Widths& widths, List<std::uint32_t>& space,
                FunctionRef<void(std::uint32_t*)> write_keys);

// The farthest along `view_direction` comes first.
bool sort_by_depth(float* buffer, const Batch& batch, const Widths& widths, const Vec3& view_direction,
                   List<std::uint32_t>& space);

inline bool is_interleaved(const Batch& batch) {
  return batch.drawable->is_sorted && !batch.drawable->is_solid;
}

// Whether all the plays of a layering share one draw of it. Solids need no order, and the rest copy the
// picture.
inline bool is_drawn_whole(const Material& material) {
  return material.writes_depth || material.role != Material::Role::paint;
}

// Merges the slices of interleaved batches: calls `draw` for stretches of them, from far to near. Each
// stretch is a draw call, so it has at least its share of `most_stretches`, even if that is out of order. It
// uses the slices up.
void interleave(std::span<const std::byte> data, std::span<Slice> slices, const Vec3& view_direction,
                std::uint32_t most_stretches, FunctionRef<void(const Slice&)> draw);

}  // namespace sparkfield
