#include "draw/depth_sort.hpp"

#include "base/memory.hpp"
#include "base/radix_sort.hpp"
#include "math/words.hpp"

namespace sparkfield {
namespace {

// The farther, the lower.
[[gnu::always_inline]] inline std::uint32_t depth_key(const float* position, const Vec3& view_direction) {
  const float depth =
      position[0] * view_direction[0] + position[1] * view_direction[1] + position[2] * view_direction[2];
  return sort_key(0 - depth);
}

}  // namespace

bool sort_batch(float* buffer, const Batch& batch, const Widths& widths, List<std::uint32_t>& space,
                FunctionRef<void(std::uint32_t*)> write_keys) {
  const std::size_t count = batch.count;
  if (!reserve_blank(space, count * (1 + *std::max_element(widths.begin(), widths.end())))) return false;
  std::uint32_t* const order = space.data();
  std::uint32_t* const work = order + count;

  write_keys(work);
  for (std::uint32_t i = 0; i < count; ++i) order[i] = i;
  sort_indices(work, order, work + count, count);

  for (std::size_t a = 0; a < attribute_count; ++a) {
    const std::size_t width = widths[a];
    if (width == 0) continue;
    Word* const values = words(buffer + batch.offsets[a] / sizeof(float));
    std::memcpy(work, values, count * width * sizeof(Word));
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t k = 0; k < width; ++k) values[i * width + k] = work[order[i] * width + k];
    }
  }
  return true;
}

bool sort_by_depth(float* buffer, const Batch& batch, const Widths& widths, const Vec3& view_direction,
                   List<std::uint32_t>& space) {
  return sort_batch(buffer, batch, widths, space, [&](std::uint32_t* keys) {
    const float* position = batch.array(buffer, Attribute::position);
    for (std::uint32_t i = 0; i < batch.count; ++i, position += 4)
      keys[i] = depth_key(position, view_direction);
  });
}

void interleave(std::span<const std::byte> data, std::span<Slice> slices, const Vec3& view_direction,
                std::uint32_t most_stretches, FunctionRef<void(const Slice&)> draw) {
  std::uint32_t left = 0;
  for (const Slice& slice : slices) left += slice.end - slice.start;
  const std::uint32_t least = left / most_stretches + 1;
  const auto key_at = [&](const Slice& slice, std::uint32_t i) {
    const Batch& batch = *slice.batch;
    if (batch.has(Attribute::order))
      std::memcpy(&i, &data[batch.offset(Attribute::order) + sizeof i * i], sizeof i);
    std::array<float, 3> position;
    std::memcpy(position.data(), &data[batch.offset(Attribute::position) + 4 * sizeof(float) * i],
                sizeof position);
    return depth_key(position.data(), view_direction);
  };
  constexpr std::uint64_t none = UINT64_MAX;
  while (left != 0) {
    Slice* farthest = slices.data();
    std::uint64_t first = none;
    std::uint64_t second = none;
    for (Slice& slice : slices) {
      if (slice.start == slice.end) continue;
      // By the middle of the stretch that it would give.
      const std::uint64_t key = key_at(slice, std::min(slice.start + least / 2, slice.end - 1));
      second = std::min(second, std::max(first, key));
      if (key < first) farthest = &slice;
      first = std::min(first, key);
    }
    std::uint32_t end = second == none ? farthest->end : std::min(farthest->start + least, farthest->end);
    while (end < farthest->end && key_at(*farthest, end) <= second) ++end;
    draw({farthest->batch, farthest->start, end});
    left -= end - std::exchange(farthest->start, end);
  }
}

}  // namespace sparkfield
