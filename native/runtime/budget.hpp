// How many particles a world holds, and may hold.
#pragma once

#include <algorithm>
#include <cstdint>

namespace sparkfield {

// Doubles, because a rate of 1e9 soon drops more than an integer holds.
struct Stats {
  double born = 0;
  double died = 0;
  double dropped = 0;  // Births that did not fit.
};

class Budget {
 public:
  explicit Budget(std::uint32_t capacity) : owed_at_most(capacity), capacity_(capacity) {}

  std::uint32_t capacity() const { return capacity_; }
  std::uint32_t live() const { return live_; }
  // Late counts can have more live than fit.
  std::uint32_t left() const { return capacity_ - std::min(live_, capacity_); }
  std::uint32_t excess() const { return live_ - std::min(live_, capacity_); }
  const Stats& stats() const { return stats_; }

  void count_births(std::uint32_t count) {
    live_ += count;
    stats_.born += count;
  }
  void count_deaths(std::uint32_t count) {
    live_ -= count;
    stats_.died += count;
  }
  void count_dropped(double count) { stats_.dropped += count; }
  // Of births that were counted, and then found no memory.
  void take_back_births(std::uint32_t count) {
    live_ -= count;
    stats_.born -= count;
    stats_.dropped += count;
  }

  // Of particles that were counted off, and have come back from a device.
  void take_back_deaths(std::uint32_t count) {
    live_ += count;
    stats_.died -= count;
  }

  // To any play of a full world, as last found in this step. See spawn/fair_share.hpp.
  std::uint32_t owed_at_most;

 private:
  std::uint32_t capacity_;
  std::uint32_t live_ = 0;
  Stats stats_;
};

}  // namespace sparkfield
