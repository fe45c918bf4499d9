#pragma once

#include "ecs/run_list.hpp"

namespace sparkfield {

// Between the indices of one component and the places of all particles, both ways. Runs say the same
// in less room, but would have to be searched. The tables cover the particles up to some place.
class Links {
 public:
  [[gnu::always_inline]] bool has_index(std::uint32_t index) const { return index < index_count_; }
  [[gnu::always_inline]] bool has_place(std::uint32_t place) const { return place < place_count_; }
  [[gnu::always_inline]] Index place_of(std::uint32_t index) const { return places_[index]; }
  // `no_index` if that particle lacks the component.
  [[gnu::always_inline]] Index index_at(std::uint32_t place) const { return indices_[place]; }

  // Covers all the particles.
  void extend(const RunList& runs, Component c);
  // Forgets the particles from `place` on.
  void cut(std::uint32_t place);
  std::size_t bytes() const { return (places_.size() + indices_.size()) * sizeof(Index); }

 private:
  List<Index> places_;
  List<Index> indices_;
  std::uint32_t index_count_ = 0;
  std::uint32_t place_count_ = 0;
};

}  // namespace sparkfield
