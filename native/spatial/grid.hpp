// Points sorted into the cells of an endless grid. The cells share a table of buckets, so the memory follows
// the number of points however far apart they lie.
#pragma once

#include <span>

#include "base/function_ref.hpp"
#include "base/list.hpp"

namespace sparkfield {

class Grid {
 public:
  struct Entry {
    float x, y, z;
    std::uint32_t index;
  };

  // Makes room for so many points. False if memory has run out.
  bool prepare(std::size_t count);
  // Each of the `places` is four floats, of which the last is ignored.
  void sort(const float* places, std::size_t count, float cell, FunctionRef<bool(std::size_t)> is_included);

  float cell() const { return cell_; }
  std::span<const Entry> entries() const { return between(0, mask_ + 2); }
  std::uint32_t bucket_of(const float* place) const;
  std::size_t count_in(std::uint32_t bucket) const { return between(bucket + 1, bucket + 2).size(); }

  // Calls `f(entries)` for each row of three cells around a bucket's: 9 of them, or 3 where all points have
  // one z.
  template <class F>
  void for_each_row_near(std::uint32_t bucket, bool is_flat, F f) const {
    for (std::uint32_t row = is_flat ? 3 : 0; row < (is_flat ? 6U : 9U); ++row) {
      const std::uint32_t middle =
          (bucket + (row % 3 - 1) * bucket_row + (row / 3 - 1) * bucket_layer) & mask_;
      f(between(middle, middle + 3));
      // The first and the last bucket are neighbours.
      if (middle == 0 || middle == mask_) f(between(mask_ - middle + 1, mask_ - middle + 2));
    }
  }

 private:
  // From a cell's bucket to that of the next in y and in z. Their low bytes keep any 27 neighbours apart.
  static constexpr std::uint32_t bucket_row = 0x9e377913U;
  static constexpr std::uint32_t bucket_layer = 0x85ebca53U;

  [[gnu::always_inline]] std::span<const Entry> between(std::uint32_t first, std::uint32_t last) const {
    return {entries_.data() + starts_[first], starts_[last] - starts_[first]};
  }

  float cell_ = 0;
  std::uint32_t mask_ = 0;
  List<Entry> entries_;  // By bucket.
  // Bucket b starts at starts_[b + 1], and the places before and after are empty buckets.
  List<std::uint32_t> starts_;
};

}  // namespace sparkfield
