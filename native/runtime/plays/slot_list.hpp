// Hands out the lowest free numbers, so that tables by slot stay short.
#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "base/list.hpp"

namespace sparkfield {

class SlotList {
 public:
  std::span<const std::uint16_t> taken() const { return taken_; }
  // One past the highest that is taken.
  std::size_t end() const { return places_.size(); }

  std::size_t take() {
    std::size_t slot = end();
    if (slot == taken_.size()) {
      places_.emplace_back();
    } else {
      std::pop_heap(free_.begin(), free_.end(), std::greater());
      slot = free_.back();
      free_.pop_back();
    }
    places_[slot] = static_cast<std::uint16_t>(taken_.size());
    taken_.push_back(static_cast<std::uint16_t>(slot));
    if (end() == taken_.size()) free_.clear();
    return slot;
  }

  void release(std::size_t slot) {
    const std::uint16_t place = places_[slot];
    taken_[place] = taken_.back();
    places_[taken_[place]] = place;
    places_[slot] = nowhere;
    taken_.pop_back();
    free_.push_back(static_cast<std::uint16_t>(slot));
    std::push_heap(free_.begin(), free_.end(), std::greater());
    while (!places_.empty() && places_.back() == nowhere) places_.pop_back();
    if (end() == taken_.size()) free_.clear();
  }

 private:
  static constexpr std::uint16_t nowhere = UINT16_MAX;

  List<std::uint16_t> taken_;
  List<std::uint16_t> places_;  // In `taken_`, by slot.
  // A heap with the lowest first. It may name slots past the end, but is empty whenever all before the end
  // are taken.
  List<std::uint16_t> free_;
};

}  // namespace sparkfield
