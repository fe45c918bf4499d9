#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

namespace sparkfield {

// Orders as the float does, as an unsigned number.
[[gnu::always_inline]] inline std::uint32_t sort_key(float number) {
  const auto raw = std::bit_cast<std::uint32_t>(number);
  return raw >> 31U != 0 ? ~raw : raw | 0x80000000U;
}

// Sorts `order` by its entries' keys, a byte at a time. Equals stay as they were.
inline void sort_indices(const std::uint32_t* keys, std::uint32_t* order, std::uint32_t* spare,
                         std::size_t count) {
  for (unsigned shift = 0; shift < 32; shift += 8) {
    std::array<std::uint32_t, 257> starts{};
    for (std::size_t i = 0; i < count; ++i) ++starts[(keys[i] >> shift & 255U) + 1];
    for (std::size_t digit = 1; digit < 256; ++digit) starts[digit] += starts[digit - 1];
    for (std::size_t i = 0; i < count; ++i) spare[starts[keys[order[i]] >> shift & 255U]++] = order[i];
    std::swap(order, spare);  // After the four passes the result is back in `order`.
  }
}

}  // namespace sparkfield
