// Each target turns any bytes into calls, and reports a broken invariant through GoogleTest.
#pragma once

#include <cstdint>
#include <span>

namespace sparkfield {

// Gives zeros once it has run out.
class Bytes {
 public:
  explicit Bytes(std::span<const std::uint8_t> data) : data_(data) {}

  bool empty() const { return data_.empty(); }
  std::uint32_t byte() {
    if (data_.empty()) return 0;
    const std::uint8_t first = data_.front();
    data_ = data_.subspan(1);
    return first;
  }
  std::uint32_t below(std::uint32_t limit) {
    const std::uint32_t high = limit > 256 ? byte() << 8U : 0;
    return (high | byte()) % limit;
  }
  bool one_in(std::uint32_t odds) { return below(odds) == odds - 1; }

 private:
  std::span<const std::uint8_t> data_;
};

// Each gives whether the input got as far as having particles.
bool fuzz_manager(Bytes bytes);
bool fuzz_effect(Bytes bytes);
bool fuzz_formula(Bytes bytes);

}  // namespace sparkfield
