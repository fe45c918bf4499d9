// From a parent's matrix to a play's position, turn and scale.
#pragma once

#include "math/vectors.hpp"
#include "runtime/plays/play.hpp"
#include "runtime/plays/play_table.hpp"

namespace sparkfield {

// Three columns for the axes and one for the origin, of three numbers each.
using ParentMatrix = std::array<double, 12>;

// Of unit length.
Quaternion quaternion_of(const PlaySettings& settings);
Pose pose_of(const PlaySettings& settings);

class Attachment {
 public:
  Attachment() = default;
  // `settings` come in the parent's space, and go out in the world's.
  Attachment(PlaySettings& settings, const ParentMatrix& parent);

  struct Change {
    bool has_moved, has_turned;
  };
  // Changes what the parent's move since the last call changes. What is not finite, or is flattened to
  // nothing, stays as it was.
  Change follow(const ParentMatrix& parent, PlaySettings& settings);

 private:
  // An x axis, a y axis and an origin. The z axis follows from them, so a mirrored parent gives a plain turn.
  using Axes = std::array<double, 9>;

  ParentMatrix parent_{};
  Axes offset_{}, last_{};
  bool has_parent_ = false;
};

}  // namespace sparkfield
