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

// Merges those batches: calls `draw(batch, start, end)` for stretches of them, from far to near. Each stretch
// is a draw call, so among many particles it is at least a 128th of them, even if that is out of order.
void interleave(const Instances& instances, const Vec3& view_direction, List<std::uint32_t>& cursors,
                FunctionRef<void(const Batch&, std::uint32_t, std::uint32_t)> draw);

}  // namespace sparkfield
