// Finds the lines of `look.links` among the packed particles of one type, in time linear in their number.
//
// In a crowd, a particle's reach shrinks to the nearest neighbour that it has no line left for. A line
// fades out at the shorter reach of its two ends, so none appears or vanishes at once.
#pragma once

#include <optional>

#include "base/function_ref.hpp"
#include "draw/batch.hpp"
#include "spatial/grid.hpp"

namespace sparkfield {

class LinkFinder {
 public:
  // As compiler/systems/links.cpp writes it.
  struct LinkSettings {
    float reach, pointer_reach, width;
    std::uint32_t color;
  };

  // Makes room for so many particles. False if memory has run out.
  bool prepare(std::size_t count, std::size_t most);
  // Where `Kind::pack_links` is to write, for a tile that starts at that particle.
  std::array<float*, 3> outputs(std::size_t first) {
    return {&settings_[first].reach, &pointer_colors_[first], &triangle_colors_[first]};
  }
  // `places` is Attribute::position. Gives the number of lines.
  std::uint32_t find(const float* places, const std::optional<Vec3>& pointer);
  // Among the lines that were last found.
  std::uint32_t count_triangles();
  // Fills a batch of lines: each runs from its position to that plus its velocity. With a pivot, the
  // triangles come first.
  void write(float* buffer, const Batch& dots, const Batch& lines);

 private:
  struct Neighbour {
    float square;  // Of its distance.
    std::uint32_t particle;
  };
  struct Line {
    std::uint32_t from, to;  // A line to the pointer ends on the particle that it starts from.
    float strength;
  };

  // `f` gets the three particles, and the strength of the weakest line.
  void for_each_triangle(FunctionRef<void(std::uint32_t, std::uint32_t, std::uint32_t, float)> f);
  float widest_cell();
  void choose_all_neighbours();
  void choose_in_grid(int level, float widest, bool is_getting_finer);
  bool choose_neighbours(const Grid::Entry& entry, std::uint32_t bucket, int level);
  const float* place_of(std::size_t particle) const { return places_ + 4 * particle; }

  const float* places_ = nullptr;
  Vec3 pointer_{};
  std::size_t count_ = 0, most_ = 0, line_count_ = 0;

  bool is_flat_ = true;
  Grid grid_;
  List<LinkSettings> settings_;
  List<float> pointer_colors_, triangle_colors_;
  List<Neighbour> seen_;
  List<Neighbour> nearest_;  // `most_` places for each particle.
  List<std::uint8_t> nearest_counts_, line_counts_;
  List<std::uint8_t> next_levels_;  // Of the grid in which each is next to look.
  List<Line> lines_;
  List<std::uint32_t> first_lines_;  // Of each particle, and then the end.
  List<float> strengths_;            // Of the lines from one particle, by where they end. Otherwise 0.
};

}  // namespace sparkfield
