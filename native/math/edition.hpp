// The lean edition is the engine of the smaller script-tag file. docs/embedding.md lists what it leaves out,
// and web/src refuses those things before they get here.
#pragma once

#include <optional>

#include "math/list.hpp"

namespace sparkfield {

#ifdef SPARKFIELD_LEAN
inline constexpr bool is_full = false;

// Holds nothing, as the compiler can see. So it drops all that would use a T.
template <class T>
struct Absent {
  constexpr explicit operator bool() const { return false; }
  constexpr bool has_value() const { return false; }
  constexpr bool empty() const { return true; }
  T* begin() const { return nullptr; }
  T* end() const { return nullptr; }
  T& operator*() const { __builtin_unreachable(); }
  T* operator->() const { __builtin_unreachable(); }
  T& emplace(auto&&...) { return **this; }
  T& emplace_back(auto&&...) { return **this; }
  void erase_if(auto) {}
  void clear() {}
};
template <class T>
using ExtraOptional = Absent<T>;
template <class T>
using ExtraList = Absent<T>;
#else
inline constexpr bool is_full = true;

template <class T>
using ExtraOptional = std::optional<T>;
template <class T>
using ExtraList = List<T>;
#endif

}  // namespace sparkfield
