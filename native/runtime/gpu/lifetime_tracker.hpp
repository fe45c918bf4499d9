// What the CPU knows of a list of records that it cannot see: whose they are, and when their lives end.
// So counts need no read-back.
#pragma once

#include <cmath>

#include "base/function_ref.hpp"
#include "runtime/gpu/device.hpp"

namespace sparkfield::gpu {

class LifetimeTracker {
 public:
  static constexpr std::uint32_t no_forecast = UINT32_MAX;

  // Neighbouring records, born to one play at one time on its clock. They leave the GPU's memory together.
  struct Batch {
    std::uint32_t play;
    std::uint32_t first;  // In `lives_`.
    std::uint32_t stored = 0;
    std::uint32_t dropped = 0;  // So many of the first are neither drawn nor kept by the next step.
    std::uint32_t live = 0;
    float due = INFINITY;  // The shortest life among the living.
    std::uint32_t forecast = no_forecast;
    double elapsed = 0;  // Since their birth.
  };

  std::uint32_t stored() const { return stored_; }
  std::uint32_t live() const { return live_; }
  // As the records lie.
  std::span<const Batch> batches() const { return batches_; }
  // The records that are not dropped.
  std::span<const Span> spans();
  std::size_t bytes() const {
    return batches_.size() * sizeof(Batch) + lives_.size() * sizeof(float) +
           forecasts_.size() * sizeof(Forecast);
  }

  // Makes room for so many more records. False when memory has run out.
  bool reserve(std::uint32_t more);
  // Frees the room that is not used.
  void trim() { lives_ = List<float>(lives_.begin(), lives_.begin() + end_); }
  // Adds records of one play. `write` gives the seconds that each has left, negative for the dead, and may
  // write a vector further.
  void add(std::uint32_t play, std::uint32_t count, FunctionRef<void(float*)> write);
  void add(const LifetimeTracker& later);
  // Follows a step, which keeps only the spans. Calls `deaths(play, count)`.
  void step(float dt, const PlayTable& plays, FunctionRef<void(std::uint32_t, std::uint32_t)> deaths);
  // As Pool::kill. The oldest go first.
  void kill(std::span<std::uint32_t> quotas);
  // Drops spent batches, where that is worth a gap between spans.
  void drop_spent();

 private:
  // How many of a batch will live after each of the next steps, while those keep one length. It spares a
  // large batch a look at every life in every step.
  struct Forecast {
    static constexpr std::uint32_t steps = 256;
    float dt = 0;
    std::uint32_t next = steps;
    std::array<std::uint32_t, steps> live{};
  };

  std::size_t join_last_batch(std::span<const float> lives);
  std::uint32_t recount(Batch& batch) const;
  std::uint32_t foretell(Batch& batch, float dt);
  void drop_forecast(Batch& batch);
  void close_gaps();
  void compact();

  List<Batch> batches_;
  List<float> lives_;      // Of each record, from its batch's birth. It has gaps, where records have gone.
  std::uint32_t end_ = 0;  // Of what is used of it.
  List<Forecast> forecasts_;
  List<std::uint32_t> free_forecasts_;
  float last_dt_ = 0;
  List<Span> spans_;
  std::uint32_t stored_ = 0, live_ = 0;
  bool has_spent_ = false, has_dropped_ = false;
  float longest_life_ = 0, all_lives_ = 0;  // In the last batch.
};

}  // namespace sparkfield::gpu
