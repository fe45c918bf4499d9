// What the CPU knows of a list of records that it cannot see: whose they are, and when their lives end.
// So counts need no read-back, and all the work follows the births.
#pragma once

#include "math/function_ref.hpp"
#include "world/gpu/device.hpp"

namespace sparkfield::gpu {

// Neighbouring records, born to one play in one step. They leave the GPU's memory together.
struct Cohort {
  std::uint64_t serial;
  std::uint32_t stored, live;
  std::uint32_t play;
  bool is_dropped = false;  // It is neither drawn nor kept by the next step.
};

// Particles that are about to join a list.
struct Newcomers {
  std::uint32_t count;
  const std::uint32_t* plays;
  const float* seconds_left;  // Negative for the dead, and 0 for the endless.
  bool is_endless;
  double now;
  // Steps are expected to end at `beat` and at whole multiples of `interval` from it. Deaths are counted
  // at those times, and so exactly when they happen for as long as the steps keep to that.
  double beat;
  float interval;
  std::uint32_t largest_cohort;
};

class Ledger {
 public:
  using Deaths = FunctionRef<void(std::uint32_t play, std::uint32_t count)>;

  std::uint32_t stored() const { return stored_; }
  std::uint32_t live() const { return live_; }
  std::span<const Cohort> cohorts() const { return cohorts_; }
  // The records that are not dropped.
  std::span<const Span> spans();
  std::size_t bytes() const;
  // Whether memory allows one more tile of newcomers.
  bool can_grow() const;

  // `serial` numbers the cohorts, and only ever rises.
  void add(const Newcomers& newcomers, std::uint64_t& serial);
  void add(const Ledger& later);
  // Counts off those whose lives end between two times.
  void expire(double from, double to, Deaths deaths);
  // Ends the cohorts that `ends` picks, oldest first.
  void drop(FunctionRef<bool(const Cohort&)> ends);
  // Drops spent cohorts, where that is worth a gap between spans.
  void drop_spent();
  // Follows a step, which keeps only the spans.
  void close_gaps();

 private:
  struct Expiry {
    double time;
    std::uint64_t cohort;
    std::uint32_t count;
  };
  // Each spoke holds the expiries of a sixtieth of a second, from every turn of the wheel.
  static constexpr std::size_t spokes = 256;

  void schedule(const Expiry& expiry);
  std::uint32_t count_joining(const Newcomers& newcomers, std::uint32_t first);
  void enrol(const Newcomers& newcomers, std::span<const float> seconds_left);
  Cohort* find(std::uint64_t serial);

  List<Cohort> cohorts_;  // As the records lie, which is also by serial.
  std::array<List<Expiry>, spokes> wheel_;
  List<Span> spans_;
  std::size_t longest_spoke_ = 0;
  std::uint32_t stored_ = 0, live_ = 0;
  bool has_spent_ = false, has_dropped_ = false;
  // Of the last cohort, which newcomers may still join.
  double opened_at_ = 0;
  float longest_life_ = 0, all_lives_ = 0;
};

}  // namespace sparkfield::gpu
