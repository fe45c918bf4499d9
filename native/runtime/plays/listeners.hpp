// Which events each play of an effect wants, of each kind.
#pragma once

#include "base/list.hpp"

namespace sparkfield {

class Listeners {
 public:
  explicit Listeners(std::size_t kinds) : plays_by_kind_(kinds) {}

  bool has_any(std::size_t kind) const { return plays_by_kind_[kind] != 0; }
  bool has_any_of_play(std::size_t slot) const {
    bool found = false;
    for (std::size_t kind = 0; kind < plays_by_kind_.size() && !events_.empty(); ++kind)
      found = found || events(slot, kind) != 0;
    return found;
  }
  // A sum of Event::bit.
  std::uint8_t events(std::size_t slot, std::size_t kind) const {
    return place_of(slot, kind) < events_.size() ? events_[place_of(slot, kind)] : 0;
  }

  void set(std::size_t slot, std::size_t kind, std::uint8_t wanted) {
    const std::uint8_t before = events(slot, kind);
    if (before == wanted) return;
    events_.resize(std::max(events_.size(), place_of(slot + 1, 0)));
    events_[place_of(slot, kind)] = wanted;
    plays_by_kind_[kind] += (wanted != 0 ? 1 : 0) - (before != 0 ? 1 : 0);
  }
  void keep_only(std::size_t slots) { events_.resize(std::min(events_.size(), place_of(slots, 0))); }
  void forget(std::size_t slot) {
    for (std::size_t kind = 0; kind < plays_by_kind_.size() && !events_.empty(); ++kind) set(slot, kind, 0);
  }

 private:
  std::size_t place_of(std::size_t slot, std::size_t kind) const {
    return slot * plays_by_kind_.size() + kind;
  }

  List<std::uint32_t> plays_by_kind_;
  List<std::uint8_t> events_;  // As far as any play has a listener.
};

}  // namespace sparkfield
