#pragma once

#include "world/batch.hpp"

namespace sparkfield {

// Reorders a packed batch so that the farthest along `view_direction` comes first, and equals keep
// their order. `widths` has each attribute's floats a particle. False when memory has run out.
bool sort_by_depth(float* buffer, const Batch& batch, const std::array<std::size_t, attribute_count>& widths,
                   const Vec3& view_direction, List<std::uint32_t>& space);

}  // namespace sparkfield
