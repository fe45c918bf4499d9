#pragma once

#include <bit>

#include "math/function_ref.hpp"
#include "world/batch.hpp"

namespace sparkfield {

// Orders as the float does, as an unsigned number.
[[gnu::always_inline]] inline std::uint32_t sort_key(float number) {
  const auto raw = std::bit_cast<std::uint32_t>(number);
  return raw >> 31U != 0 ? ~raw : raw | 0x80000000U;
}

// Sorts `order` by its entries' keys. Equals stay as they were.
void sort_indices(const std::uint32_t* keys, std::uint32_t* order, std::uint32_t* spare, std::size_t count);

// Reorders a packed batch by the keys that `write_keys` gives its particles, and equals keep their order.
// False when memory has run out.
bool sort_batch(float* buffer, const Batch& batch, const Widths& widths, List<std::uint32_t>& space,
                FunctionRef<void(std::uint32_t*)> write_keys);

// The farthest along `view_direction` comes first.
bool sort_by_depth(float* buffer, const Batch& batch, const Widths& widths, const Vec3& view_direction,
                   List<std::uint32_t>& space);

inline bool is_interleaved(const Batch& batch) { return batch.look->sort && !batch.look->is_solid(); }

// Merges those batches: calls `draw(batch, start, end)` for stretches of them, from far to near. Each stretch
// is a draw call, so among many particles it is at least a 128th of them, even if that is out of order.
void interleave(const Instances& instances, const Vec3& view_direction, List<std::uint32_t>& cursors,
                FunctionRef<void(const Batch&, std::uint32_t, std::uint32_t)> draw);

}  // namespace sparkfield
