#include "runtime/plays/attachment.hpp"

namespace sparkfield {

Quaternion quaternion_of(const PlaySettings& settings) {
  const Quaternion turn = settings.turn.rounded();
  return std::bit_cast<Quaternion>(
      settings.is_quaternion != 0 ? turn_of(turn, {}) : turn_of(no_turn, {turn[0], turn[1], turn[2]}));
}

bool Attachment::follow(const ParentMatrix& parent) {
  if (is_same(parent, parent_)) return false;
  parent_ = parent;
  return true;
}

void Attachment::take(const PlaySettings& settings) {
  const std::array<Double3, 3> axes = axes_of(quaternion_of(settings));
  for (std::size_t k = 0; k < 3; ++k) {
    across_[k] = axes[0][k] * settings.scale;
    up_[k] = axes[1][k] * settings.scale;
    origin_[k] = settings.position[k];
  }
}

// Effects point along y, so under a stretched parent it is y that keeps its direction and gives the scale.
Pose Attachment::pose(Pose last) const {
  const Double3 origin = transform_point(parent_, origin_);
  for (std::size_t axis = 0; axis < 3 && std::isfinite(origin[0] + origin[1] + origin[2]); ++axis)
    last[axis] = static_cast<float>(std::clamp<double>(origin[axis], -limits::magnitude, limits::magnitude));
  const Double3 up = transform_vector(parent_, up_);
  if (const double height = length_of(up); std::isfinite(height))
    last[field::scale] = static_cast<float>(std::clamp<double>(height, 1.0 / limits::scale, limits::scale));
  const std::optional<Double4> turn = turn_of_axes(transform_vector(parent_, across_), up);
  for (std::size_t k = 0; k < 4 && turn; ++k) last[field::turn + k] = static_cast<float>((*turn)[k]);
  return last;
}

}  // namespace sparkfield
