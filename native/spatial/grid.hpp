// Points sorted into the cells of an endless grid. The cells share a table of buckets, so the memory follows
// the number of points however far apart they lie.
#pragma once

#include <span>

#include "base/function_ref.hpp"
#include "base/list.hpp"
#include "math/vectors.hpp"

namespace sparkfield {

// A place is four floats. The last is a whole number, and places that differ in it are in separate grids.
class Grid {
 public:
  // From places to buckets. Neighbours along x have neighbouring buckets.
  struct Cells {
    float size = 1;
    // From a cell's bucket to that of the next in y, in z, and in the last number.
    std::uint32_t row = 0, layer = 0, apart = 0;
    std::uint32_t mask = 0;
    Float4 origin = 0;

    // For `count` points anywhere. It takes no notice of the last number.
    static Cells hashed(float size, std::size_t count);
    // Points that lie within `size` of each other are in neighbouring cells. Where the box is small enough,
    // no two cells share a bucket.
    static Cells fitted(float size, const Box& bounds, std::size_t count);
    std::uint32_t bucket_of(const float* place) const;
  };

  struct Entry {
    float x, y, z;
    std::uint32_t index;
  };

  // Of the entries, in order and apart.
  struct Stretches {
    std::array<std::array<std::uint32_t, 2>, 18> each;
    std::uint32_t count = 0, total = 0;
  };

  // Makes room for so many points, in these cells or any others for as many. False if memory has run out.
  bool prepare(std::size_t count, const Cells& cells);
  void sort(const float* places, std::size_t count, const Cells& cells,
            const FunctionRef<bool(std::size_t)>* is_included = nullptr);

  float cell() const { return cells_.size; }
  std::span<const Entry> entries() const { return between(0, cells_.mask + 2); }
  std::uint32_t bucket(const Entry& entry) const { return buckets_[entry.index]; }
  std::size_t count_in(std::uint32_t bucket) const { return between(bucket + 1, bucket + 2).size(); }

  // Calls `f(entries)` for each row of three cells around a bucket's: 9 of them, or 3 where all points have
  // one z.
  template <class F>
  void for_each_row_near(std::uint32_t bucket, bool is_flat, F f) const {
    const std::uint32_t mask = cells_.mask;
    for (std::uint32_t row = is_flat ? 3 : 0; row < (is_flat ? 6U : 9U); ++row) {
      const std::uint32_t middle = (bucket + shift_to(row)) & mask;
      f(between(middle, middle + 3));
      // The first and the last bucket are neighbours.
      if (middle == 0 || middle == mask) f(between(mask - middle + 1, mask - middle + 2));
    }
  }
  // Likewise around all the buckets from `first` to `last`, with no entry twice.
  Stretches near(std::uint32_t first, std::uint32_t last, bool is_flat) const;

 private:
  std::uint32_t shift_to(std::uint32_t row) const {
    return (row % 3 - 1) * cells_.row + (row / 3 - 1) * cells_.layer;
  }
  [[gnu::always_inline]] std::span<const Entry> between(std::uint32_t first, std::uint32_t last) const {
    return {entries_.data() + starts_[first], starts_[last] - starts_[first]};
  }

  Cells cells_;
  List<Entry> entries_;          // By bucket.
  List<std::uint32_t> buckets_;  // By point.
  // Bucket b starts at starts_[b + 1], and the places before and after are empty buckets.
  List<std::uint32_t> starts_;
};

}  // namespace sparkfield
