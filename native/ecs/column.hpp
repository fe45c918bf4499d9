#pragma once

#include <span>

#include "base/list.hpp"
#include "ecs/manager.hpp"

namespace sparkfield {

// The values of one component: for each of its planes (x, y and z, say) a contiguous array of
// 32-bit values. The manager knows the length. Kernels may run a vector past it.
class Column {
 public:
  explicit Column(std::uint32_t planes) : planes_(planes) {}

  std::uint32_t plane_count() const { return planes_; }
  std::uint32_t stride() const { return stride_; }
  [[gnu::always_inline]] float* plane(std::uint32_t plane) {
    return values_.data() + std::size_t{plane} * stride_;
  }

  // A copy of the first `length` values, with no room to spare, and the bytes that it takes.
  Column first(std::uint32_t length) const { return with_stride(snug_stride(length), length); }
  std::size_t bytes_of_first(std::uint32_t length) const { return bytes_at(snug_stride(length)); }

  // False when memory has run out, with the values unchanged.
  bool reserve(std::uint32_t length) {
    peak_ = std::max(peak_, length);
    return length + padding <= stride_ || planes_ == 0 || reallocate(length, stride_);
  }
  // Gives memory back if little of it has been reserved since the last call. True if it did.
  bool trim(std::uint32_t length);
  // Applies remaps that are all for this column.
  void apply(std::span<const Remap> remaps);
  // `from` may be this column, if the ranges are apart or `to` is the lower.
  void copy(std::uint32_t to, Column& source, std::uint32_t from, std::uint32_t count);

 private:
  // A cache line. It also keeps equal indices of different planes out of one cache set.
  static constexpr std::uint32_t padding = 16;

  static std::uint32_t snug_stride(std::uint32_t length) {
    return length == 0 ? 0 : (length + padding - 1) / padding * padding + padding;
  }
  std::size_t bytes_at(std::uint32_t stride) const { return std::size_t{stride} * planes_ * sizeof(float); }
  Column with_stride(std::uint32_t stride, std::uint32_t kept) const;
  bool reallocate(std::uint32_t room, std::uint32_t kept);

  List<float> values_;
  std::uint32_t stride_ = 0;
  std::uint32_t peak_ = 0;
  std::uint32_t planes_;
};

}  // namespace sparkfield
