// The last touches to a packed batch that has a trail or a ribbon.
#pragma once

#include "draw/depth_sort.hpp"

namespace sparkfield {

// Brings the particles of each ribbon together, still in birth order, and makes each a point of
// Attribute::trail. The first `fading` are left out, since they are not in that order. False when memory
// has run out.
bool thread_ribbons(float* buffer, const Batch& batch, const Widths& widths, std::size_t fading,
                    List<std::uint32_t>& space);

// Fills Attribute::arc_length.
void measure_ribbons(float* buffer, const Batch& batch);

}  // namespace sparkfield
