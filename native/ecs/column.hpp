#pragma once

#include <span>
#include <vector>

#include "ecs/manager.hpp"

namespace sparkfield {

// The values of one component: for each of its planes (x, y and z, say) a contiguous array of
// 32-bit values. The manager knows the length. Kernels may run a vector past it.
class Column {
 public:
  explicit Column(std::uint32_t planes) : planes_(planes) {}

  std::uint32_t stride() const { return stride_; }
  float* plane(std::uint32_t plane) { return values_.data() + std::size_t{plane} * stride_; }
  std::size_t bytes() const { return values_.size() * sizeof(float); }

  // False when memory has run out, with the values unchanged.
  bool reserve(std::uint32_t length) { return length + padding <= stride_ || planes_ == 0 || grow(length); }
  // Applies remaps that are all for this column.
  void apply(std::span<const Remap> remaps);
  // `from` may be this column, if the ranges are apart or `to` is the lower.
  void copy(std::uint32_t to, Column& source, std::uint32_t from, std::uint32_t count);

 private:
  // A cache line. It also keeps equal indices of different planes out of one cache set.
  static constexpr std::uint32_t padding = 16;

  bool grow(std::uint32_t length);

  std::vector<float> values_;
  std::uint32_t stride_ = 0;
  std::uint32_t planes_;
};

}  // namespace sparkfield
