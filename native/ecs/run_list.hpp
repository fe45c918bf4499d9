#pragma once

#include <array>
#include <cstdint>

#include "base/list.hpp"
#include "ecs/component_set.hpp"

namespace sparkfield {

using Index = std::uint16_t;
// No array is long enough to have this index, and no manager has so many runs.
inline constexpr Index no_index = 0xffff;

// Holes among `any` particles are filled from the end of their kind; `birth` particles close ranks.
enum class Order : std::uint8_t { any, birth };

// Neighbours of one kind, contiguous and in the same order in every array.
struct Run {
  ComponentSet components;
  std::uint32_t kind = 0;
  Index length = 0;
  Order order = Order::any;
};

[[gnu::always_inline]] inline bool same_kind(const Run& a, const Run& b) {
  return a.kind == b.kind && a.order == b.order && a.components == b.components;
}

// Runs laid end to end, and where each starts in the array of each of its components.
class RunList {
 public:
  struct Entry : Run {
    Index first = 0;  // The place of its first particle among all the list's.
    Index kept = 0;   // Its length, less what an arrange is taking from its end.
    std::uint32_t starts = 0;
  };

  [[gnu::always_inline]] std::size_t size() const { return runs_.size(); }
  [[gnu::always_inline]] Entry& operator[](std::size_t run) { return runs_[run]; }
  [[gnu::always_inline]] const Entry& operator[](std::size_t run) const { return runs_[run]; }

  // `rank` is a component's among the run's.
  [[gnu::always_inline]] Index start_by_rank(std::size_t run, std::size_t rank) const {
    return starts_[runs_[run].starts + rank];
  }
  [[gnu::always_inline]] Index start(std::size_t run, Component c) const {
    return start_by_rank(run, runs_[run].components.rank(c));
  }
  std::uint32_t count() const { return count_; }
  Index count(Component c) const { return lengths_[c]; }
  std::size_t bytes() const { return runs_.size() * sizeof(Entry) + starts_.size() * sizeof(Index); }

  // The run that has a place. The search spreads forward from `from`, which must not be past it.
  std::size_t find(std::uint32_t place, std::size_t from) const;

  // Of a list of one run. It goes if nothing is left of it.
  void shorten_lone_run(Index length);

  // Lengthens the last run, if that is of the same kind.
  void append(const Run& run);
  // Makes this empty list begin where run `first` of `whole` does, to take the place of its tail.
  void begin_tail(const RunList& whole, std::size_t first);
  // Puts such a tail in the place of the runs from `first` on, and empties it.
  void replace_tail(std::size_t first, RunList& tail);

 private:
  List<Entry> runs_;
  List<Index> starts_;  // Those past `used_starts_` are spare.
  std::uint32_t used_starts_ = 0;
  std::array<Index, max_components> lengths_{};
  std::uint32_t count_ = 0;
};

}  // namespace sparkfield
