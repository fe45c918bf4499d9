#pragma once

#include "base/list.hpp"
namespace sparkfield {

// For each cell of a grid, how many cells away the edge of a figure is: below 0 inside it. `coverage` has the
// share of each cell that the figure covers, row by row, from which the edge is placed to within a part of a
// cell.
List<float> signed_distances(std::span<const float> coverage, std::size_t columns);

}  // namespace sparkfield
