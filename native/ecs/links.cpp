#include "ecs/links.hpp"

#include <algorithm>
#include <numeric>

namespace sparkfield {

void Links::extend(const RunList& runs, Component c) {
  if (place_count_ == runs.count()) return;
  places_.resize(runs.count(c));
  indices_.resize(runs.count());
  for (std::size_t run = runs.find(place_count_, 0); run < runs.size(); ++run) {
    const std::uint32_t count = runs[run].first + runs[run].length - place_count_;
    Index* const indices = indices_.data() + place_count_;
    if (runs[run].components.contains(c)) {
      Index* const places = places_.data() + index_count_;
      std::iota(indices, indices + count, static_cast<Index>(index_count_));
      std::iota(places, places + count, static_cast<Index>(place_count_));
      index_count_ += count;
    } else {
      std::fill_n(indices, count, no_index);
    }
    place_count_ += count;
  }
}

void Links::cut(std::uint32_t place) {
  if (place >= place_count_) return;
  place_count_ = place;
  index_count_ = std::lower_bound(places_.data(), places_.data() + index_count_, place) - places_.data();
}

}  // namespace sparkfield
