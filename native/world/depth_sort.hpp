#pragma once

#include "math/function_ref.hpp"
#include "world/batch.hpp"

namespace sparkfield {

// The floats that each attribute has for a particle.
using Widths = std::array<std::size_t, attribute_count>;

// Reorders a packed batch by the keys that `write_keys` gives its particles, and equals keep their order.
// False when memory has run out.
bool sort_batch(float* buffer, const Batch& batch, const Widths& widths, List<std::uint32_t>& space,
                FunctionRef<void(std::uint32_t*)> write_keys);

// The farthest along `view_direction` comes first.
bool sort_by_depth(float* buffer, const Batch& batch, const Widths& widths, const Vec3& view_direction,
                   List<std::uint32_t>& space);

}  // namespace sparkfield
