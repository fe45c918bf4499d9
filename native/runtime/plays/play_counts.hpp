// How many live particles each play of an effect has, of each kind.
#pragma once

#include "base/list.hpp"

namespace sparkfield {

class PlayCounts {
 public:
  explicit PlayCounts(std::size_t kinds) : by_kind_(kinds) {}

  void resize(std::size_t slots) {
    by_play_.resize(slots);
    by_both_.resize(slots * by_kind_.size());
  }

  std::uint32_t of_play(std::size_t slot) const { return by_play_[slot]; }
  std::uint32_t of_kind(std::size_t kind) const { return by_kind_[kind]; }
  std::uint32_t of(std::size_t slot, std::size_t kind) const {
    return by_both_[slot * by_kind_.size() + kind];
  }
  std::uint32_t total() const { return total_; }

  // Gives the play's new count. Unsigned numbers wrap, so a negated count takes away.
  [[gnu::always_inline]] std::uint32_t add(std::size_t slot, std::size_t kind, std::uint32_t count) {
    total_ += count;
    by_kind_[kind] += count;
    by_both_[slot * by_kind_.size() + kind] += count;
    return by_play_[slot] += count;
  }

 private:
  List<std::uint32_t> by_play_, by_kind_, by_both_;
  std::uint32_t total_ = 0;
};

}  // namespace sparkfield
