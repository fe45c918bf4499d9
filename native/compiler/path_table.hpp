// Works a path out into a table, so that a program needs no search to find a place on it or in it.
#pragma once

#include "effect/effect.hpp"

namespace sparkfield::path_table {

// The path lies in a square grid of this many cells a side, about the origin.
inline constexpr std::uint32_t side = 256;
inline constexpr std::uint32_t edge_pieces = 1024;

// Where things are in the table. All are floats but the cells.
enum : std::uint32_t {
  cell_size = 1,
  cell_count,
  outward,  // 1 if the outside is to the left of the edge, else -1.
  edge,     // For each piece of equal length: x and y of its start, and of the way to its end.
  distances = edge + 4 * edge_pieces,  // From each cell to the edge, below 0 inside.
  cells = distances + side * side,     // Those inside, each as its column plus its row times 65,536.
};

List<std::uint32_t> words_of(const NamedPath& path);

}  // namespace sparkfield::path_table
