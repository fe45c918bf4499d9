#include "world/depth_sort.hpp"

#include "ecs/memory.hpp"
#include "math/words.hpp"

namespace sparkfield {
namespace {

// Orders as the float does, as an unsigned number.
std::uint32_t sort_key(float number) {
  const auto raw = std::bit_cast<std::uint32_t>(number);
  return raw >> 31U != 0 ? ~raw : raw | 0x80000000U;
}

// A radix sort, a byte at a time. After the four passes the result is back in `order`.
void sort_indices(const std::uint32_t* keys, std::uint32_t* order, std::uint32_t* spare, std::size_t count) {
  for (unsigned shift = 0; shift < 32; shift += 8) {
    std::array<std::uint32_t, 257> starts{};
    for (std::size_t i = 0; i < count; ++i) ++starts[(keys[i] >> shift & 255U) + 1];
    for (std::size_t digit = 1; digit < 256; ++digit) starts[digit] += starts[digit - 1];
    for (std::size_t i = 0; i < count; ++i) spare[starts[keys[order[i]] >> shift & 255U]++] = order[i];
    std::swap(order, spare);
  }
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
    for (std::uint32_t i = 0; i < batch.count; ++i, position += 4) {
      const float depth =
          position[0] * view_direction[0] + position[1] * view_direction[1] + position[2] * view_direction[2];
      keys[i] = sort_key(0 - depth);
    }
  });
}

}  // namespace sparkfield
