// Where linear forces alone move a kind, and alike for all its particles, the steps compose into one
// Drift. So the kind coasts: a step adds to the drift it is owed and leaves its arrays alone, the
// newborn are stored as they would have been before that drift, and whatever reads it applies the
// drift on the way. Its spin waits likewise. That spares most of a step's memory traffic, which is what
// bounds its speed.
#pragma once

#include <optional>

#include "compiled/drift.hpp"

namespace sparkfield {

class Coasting {
 public:
  // The kind coasts through this step if it has a drift for it.
  void begin_step(const std::optional<Drift>& drift) {
    is_coasting_ = drift.has_value();
    if (drift) owed_ = owed_.then(*drift);
  }
  bool is_coasting() const { return is_coasting_; }

  const Drift& owed() const { return owed_; }
  // A long drift, or one that takes most of the speed, would cost the newborn their precision.
  bool is_due() const {
    return !owed_.is_none() && (!is_coasting_ || owed_.seconds > 0.5F || owed_.kept < 0.5F);
  }
  void paid() { owed_ = {}; }

 private:
  Drift owed_;
  bool is_coasting_ = false;
};

}  // namespace sparkfield
