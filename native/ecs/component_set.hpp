#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace sparkfield {

using Component = std::uint8_t;
inline constexpr std::size_t max_components = 128;

// A set of components. Every member must be below max_components.
class ComponentSet {
 public:
  constexpr ComponentSet() = default;
  constexpr ComponentSet(std::initializer_list<Component> components) {
    for (const Component component : components) insert(component);
  }

  // Members 0 to 63 are the bits of `low`.
  static constexpr ComponentSet of_bits(std::uint64_t low, std::uint64_t high) {
    ComponentSet set;
    set.low_ = low;
    set.high_ = high;
    return set;
  }

  constexpr void insert(Component c) { (c < 64 ? low_ : high_) |= bit(c); }
  [[gnu::always_inline]] constexpr bool contains(Component c) const {
    return ((c < 64 ? low_ : high_) & bit(c)) != 0;
  }
  constexpr bool contains_all(const ComponentSet& other) const { return (*this & other) == other; }
  constexpr bool empty() const { return (low_ | high_) == 0; }
  constexpr std::size_t size() const { return std::popcount(low_) + std::popcount(high_); }
  constexpr std::uint64_t hash() const { return low_ + high_ * 31; }

  // How many members are smaller than c.
  [[gnu::always_inline]] constexpr std::size_t rank(Component c) const {
    const std::uint64_t below = bit(c) - 1;
    return c < 64 ? std::popcount(low_ & below) : std::popcount(low_) + std::popcount(high_ & below);
  }

  constexpr ComponentSet operator&(const ComponentSet& other) const {
    ComponentSet both = other;
    both.low_ &= low_;
    both.high_ &= high_;
    return both;
  }
  constexpr ComponentSet without(const ComponentSet& other) const {
    ComponentSet rest = *this;
    rest.low_ &= ~other.low_;
    rest.high_ &= ~other.high_;
    return rest;
  }
  constexpr void operator|=(const ComponentSet& other) {
    low_ |= other.low_;
    high_ |= other.high_;
  }
  constexpr bool operator==(const ComponentSet&) const = default;

  // A set is its own iterator: it yields its smallest member, and advances by dropping it.
  constexpr ComponentSet begin() const { return *this; }
  static constexpr ComponentSet end() { return {}; }
  constexpr Component operator*() const {
    return static_cast<Component>(low_ != 0 ? std::countr_zero(low_) : 64 + std::countr_zero(high_));
  }
  constexpr void operator++() {
    if (low_ != 0) {
      low_ &= low_ - 1;
    } else {
      high_ &= high_ - 1;
    }
  }

 private:
  static constexpr std::uint64_t bit(Component c) { return std::uint64_t{1} << (c & 63U); }

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

}  // namespace sparkfield
