// Where linear forces alone move a kind, and alike for all its particles, the steps compose into one
// Drift. So the kind coasts: a step adds to the drift it is owed and leaves its arrays alone, the
// newborn are stored as they would have been before that drift, and whatever reads it applies the
// drift on the way. Its spin waits likewise. That spares most of a step's memory traffic, which is what
// bounds its speed.
#pragma once

#include "systems/drift.hpp"
#include "systems/tile.hpp"

namespace sparkfield {

class Coasting {
 public:
  // The kind's linear forces if they are the same for all, and nothing has changed since `remember`.
  const LinearSums* sums(const PlayTable& plays, const Step& step) const {
    return plays_version_ == plays.version() && wind_ == step.wind ? &sums_ : nullptr;
  }
  void remember(const LinearSums& sums, const PlayTable& plays, const Step& step) {
    sums_ = sums;
    plays_version_ = plays.version();
    wind_ = step.wind;
  }

  // Decides whether the kind coasts through this step.
  void begin_step(bool may_coast, const PlayTable& plays, const Step& step) {
    const LinearSums* const alike = may_coast ? sums(plays, step) : nullptr;
    is_coasting_ = alike != nullptr;
    if (alike == nullptr) return;
    owed_ = owed_.then(Drift::over(step.dt, *alike));
  }
  bool is_coasting() const { return is_coasting_; }

  const Drift& owed() const { return owed_; }
  // A long drift, or one that takes most of the speed, would cost the newborn their precision.
  bool is_due() const {
    return !owed_.is_none() && (!is_coasting_ || owed_.seconds > 0.5F || owed_.kept < 0.5F);
  }
  void paid() { owed_ = {}; }

 private:
  LinearSums sums_{};
  std::uint64_t plays_version_ = 0;
  Vec3 wind_{};
  Drift owed_;
  bool is_coasting_ = false;
};

// Whether no system of a step reads the kind's positions or velocities.
inline bool can_coast(const Kind& kind) {
  return kind.components.contains(component::velocity) && !kind.components.contains(component::previous) &&
         kind.sources.empty() && (kind.stages & ~linear) == 0;
}

}  // namespace sparkfield
