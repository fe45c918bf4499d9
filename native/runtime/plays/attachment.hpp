// From a play's settings, and its parent's matrix if it has one, to its pose in the world.
#pragma once

#include "runtime/plays/play.hpp"
#include "runtime/plays/play_table.hpp"
#include "spatial/affine.hpp"

namespace sparkfield {

// Of unit length.
Quaternion quaternion_of(const PlaySettings& settings);

class Attachment {
 public:
  Attachment() = default;
  explicit Attachment(const ParentMatrix& parent) : parent_(parent), has_parent_(true) {}

  bool has_parent() const { return has_parent_; }
  const ParentMatrix& parent() const { return parent_; }
  // Says whether the parent has moved. A draw asks again, and mostly finds it where the update did.
  bool follow(const ParentMatrix& parent);
  // Precedes `pose`, and follows each change to the settings.
  void take(const PlaySettings& settings);
  // What is not finite, or is flattened to nothing, stays as it was `last`.
  Pose pose(Pose last) const;

  void shift(const Vec3& origin) { sparkfield::shift(parent_, origin); }

  // The play was teleported, and so is to jump with its parent's next move too.
  bool is_to_jump = false;

 private:
  ParentMatrix parent_{};
  // In the parent's space. The z axis follows from the others, so a mirrored parent gives a plain turn.
  Double3 across_{}, up_{}, origin_{};
  bool has_parent_ = false;
};

}  // namespace sparkfield
