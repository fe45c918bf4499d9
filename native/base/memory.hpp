#pragma once

#include <algorithm>
#include <cstdlib>

#include "base/list.hpp"

namespace sparkfield {

// There are no exceptions, so a failed `new` would abort. Whatever grows with the number of
// particles asks here first, and leaves a margin for the small allocations that do not ask.
inline bool has_memory_for([[maybe_unused]] std::size_t bytes) {
#if defined(SPARKFIELD_SANITIZE)
  return true;  // That malloc never gives null, and would map and poison a megabyte for each probe.
#else
  constexpr std::size_t margin = 1U << 20U;
  void* volatile probe = std::malloc(bytes + margin);  // Volatile, or the compiler assumes success.
  const bool found = probe != nullptr;
  std::free(probe);
  return found;
#endif
}

// Makes `buffer` at least `size` long. Growing loses its contents, and spares holding both copies. It
// leaves room to double, up to `most`, because each growth leaves a hole in the heap.
template <class T>
bool reserve_blank(List<T>& buffer, std::size_t size, std::size_t most = SIZE_MAX) {
  if (size <= buffer.size()) return true;
  buffer = {};
  size = std::max(size, std::min(most, 2 * size));
  if (size > PTRDIFF_MAX / sizeof(T) || !has_memory_for(size * sizeof(T))) return false;
  buffer = List<T>(size);
  return true;
}

}  // namespace sparkfield
