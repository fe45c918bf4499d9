// Results with several parts cross to JavaScript as a row of doubles in the heap, which is smaller
// than an Embind type for each, and makes no garbage. web/src/world/link.ts reads it.
#pragma once

#include <cstdint>
#include <vector>

#include "effect/error.hpp"

namespace sparkfield {

class Reply {
 public:
  // The row starts with the status and the number of entries after those two. It replaces the last.
  explicit Reply(Status status) {
    row().clear();
    add(static_cast<int>(status)).add(0);
  }

  [[gnu::noinline]] Reply& add(double number) {
    row().push_back(number);
    return *this;
  }
  Reply& add_address(const void* address) { return add(reinterpret_cast<std::uintptr_t>(address)); }

  // The row's index in the heap's doubles.
  unsigned send() {
    row()[1] = static_cast<double>(row().size() - 2);
    return reinterpret_cast<std::uintptr_t>(row().data()) / sizeof(double);
  }

 private:
  static std::vector<double>& row() {
    [[clang::no_destroy]] static std::vector<double> numbers;
    return numbers;
  }
};

}  // namespace sparkfield
