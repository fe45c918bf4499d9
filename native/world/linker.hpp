// Finds the lines of `look.links` among the packed particles of one type, in time linear in their number.
//
// In a crowd, a particle's reach shrinks to the nearest neighbour that it has no line left for. A line
// fades out at the shorter reach of its two ends, so none appears or vanishes at once.
#pragma once

#include "world/batch.hpp"

namespace sparkfield {

class Linker {
 public:
  // As systems/linking.cpp writes it.
  struct Wish {
    float reach, pointer_reach, width;
    std::uint32_t color;
  };

  // Makes room for so many particles. False if memory has run out.
  bool prepare(std::size_t count, std::size_t most);
  // Where `Kind::link` is to write, for a tile that starts at that particle.
  std::array<float*, 2> outputs(std::size_t first) {
    return {&wishes_[first].reach, &pointer_colors_[first]};
  }
  // `places` is Attribute::position. Gives the number of lines.
  std::uint32_t find(const float* places, const std::optional<Vec3>& pointer);
  // Fills a batch of lines: each runs from its position to that plus its velocity.
  void write(float* buffer, const Batch& dots, const Batch& lines);

 private:
  struct Entry {
    float x, y, z;
    std::uint32_t particle;
  };
  struct Neighbour {
    float square;  // Of its distance.
    std::uint32_t particle;
  };
  struct Line {
    std::uint32_t from, to;  // A line to the pointer ends on the particle that it starts from.
    float strength;
  };

  std::uint32_t bucket_of(const float* place) const;
  void sort_into_cells(float cell);
  void choose_neighbours(const Entry& entry, std::uint32_t bucket);
  void choose_all_neighbours();
  const float* place_of(std::size_t particle) const { return places_ + 4 * particle; }

  const float* places_ = nullptr;
  Vec3 pointer_{};
  std::size_t count_ = 0, most_ = 0, line_count_ = 0;
  float cell_ = 0;
  bool is_flat_ = true;
  std::uint32_t mask_ = 0;
  List<Wish> wishes_;
  List<float> pointer_colors_;
  List<Entry> entries_;         // By bucket.
  List<std::uint32_t> starts_;  // Of each bucket's entries.
  List<Neighbour> seen_;
  List<Neighbour> nearest_;  // `most_` places for each particle.
  List<std::uint8_t> nearest_counts_, line_counts_;
  List<Line> lines_;
};

}  // namespace sparkfield
