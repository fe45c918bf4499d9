// What the CPU knows of the particles that one effect has on a device.
#pragma once

#include <span>

#include "base/list.hpp"
#include "runtime/compute/device.hpp"
#include "spatial/frustum.hpp"

namespace sparkfield {
class PlayingEffect;
struct WorldContext;
}  // namespace sparkfield

namespace sparkfield::compute {

// A report is some steps old, so what was sent up since is added to it, and a play that was ended since is
// passed over. The counts of the plays and the budget follow it.
class Ledger {
 public:
  // Of a play's visible particles, and of all that is drawn of them.
  struct Extent {
    Box bounds{}, reach{};
  };

  explicit Ledger(std::size_t kinds) : by_kind_(kinds) {}

  // A slot that has been used stays, since its particles may still be stored.
  void cover(std::size_t slots);
  std::size_t slots() const { return plays_.size(); }

  std::uint32_t count(std::size_t slot, std::size_t kind) const {
    return slot < slots() ? entries_[slot * by_kind_.size() + kind].count : 0;
  }
  std::uint32_t count(std::size_t kind) const { return by_kind_[kind]; }
  // Its dead trails, and 1 more while the outcome of a stop is not known.
  std::uint32_t lingering(std::size_t slot) const { return plays_[slot].lingering; }
  std::uint32_t refills(std::size_t slot) const { return plays_[slot].refills; }
  Extent extent(std::size_t slot) const { return slot < slots() ? plays_[slot].extent : Extent{}; }
  bool was_cleared_since(std::size_t slot, std::uint32_t ticket) const {
    return plays_[slot].cleared_in > ticket;
  }

  void count_upload(std::size_t slot, std::size_t kind);
  // Before the play counts them off. `ticket` is that of the submission that will end them.
  void end(PlayingEffect& playing, std::size_t slot, bool endless_only, std::uint32_t ticket);
  // Takes in one pool's part of a report, after its number.
  void read(WorldContext& world, PlayingEffect& playing, std::span<const std::uint32_t> words,
            std::uint32_t ticket);
  // Counts off all that is there.
  void write_off(WorldContext& world, PlayingEffect& playing);

 private:
  struct Entry {
    std::uint32_t count = 0;
    std::uint32_t sent = 0;  // In all. It wraps, as the device's own sum does.
  };
  struct OfSlot {
    std::uint32_t ended_in = 0, cleared_in = 0;
    std::uint32_t lingering = 0, refills = 0;
    Extent extent{};
  };

  // Gives the change.
  std::uint32_t set_count(std::size_t slot, std::size_t kind, std::uint32_t count);
  void set_lingering(PlayingEffect& playing, std::size_t slot, std::uint32_t count);

  List<Entry> entries_;
  List<OfSlot> plays_;
  List<std::uint32_t> by_kind_;
  std::uint32_t born_ = 0;
  double dropped_ = 0;
};

}  // namespace sparkfield::compute
