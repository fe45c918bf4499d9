#include "runtime/plays/attachment.hpp"

#include <algorithm>
#include <cmath>

namespace sparkfield {
namespace {

// Effects point along y, so under a stretched parent it is y that keeps its direction and gives the scale.
void orient(const double* across, const double* up, PlaySettings& settings) {
  const double height = std::sqrt(up[0] * up[0] + up[1] * up[1] + up[2] * up[2]);
  if (!std::isfinite(height)) return;
  settings.scale = std::clamp<double>(height, 1.0 / limits::scale, limits::scale);
  const auto [yx, yy, yz] = std::array{up[0] / height, up[1] / height, up[2] / height};
  const double along = across[0] * yx + across[1] * yy + across[2] * yz;
  const std::array side{across[0] - along * yx, across[1] - along * yy, across[2] - along * yz};
  const double width = std::sqrt(side[0] * side[0] + side[1] * side[1] + side[2] * side[2]);
  if (!(width > 0 && std::isfinite(width))) return;
  const auto [xx, xy, xz] = std::array{side[0] / width, side[1] / width, side[2] / width};
  const auto [zx, zy, zz] = std::array{xy * yz - xz * yy, xz * yx - xx * yz, xx * yy - xy * yx};
  // Each line is the quaternion times one of its own parts, and the test picks a part that is large.
  const Exact<4> turn = xx + yy + zz > 0     ? Exact<4>{yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz}
                        : xx > yy && xx > zz ? Exact<4>{1 + xx - yy - zz, xy + yx, zx + xz, yz - zy}
                        : yy > zz            ? Exact<4>{xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz}
                                             : Exact<4>{zx + xz, yz + zy, 1 - xx - yy + zz, xy - yx};
  const auto [x, y, z, w] = static_cast<const std::array<double, 4>&>(turn);
  const double length = std::sqrt(x * x + y * y + z * z + w * w);
  settings.turn = {x / length, y / length, z / length, w / length};
}

}  // namespace

Quaternion quaternion_of(const PlaySettings& settings) {
  const Quaternion turn = settings.turn.rounded();
  return std::bit_cast<Quaternion>(
      settings.is_quaternion != 0 ? turn_of(turn, {}) : turn_of(no_turn, {turn[0], turn[1], turn[2]}));
}

Pose pose_of(const PlaySettings& settings) {
  const auto [x, y, z] = settings.position.rounded();
  const Quaternion turn = quaternion_of(settings);
  return {x, y, z, turn[0], turn[1], turn[2], turn[3], static_cast<float>(settings.scale)};
}

Attachment::Attachment(PlaySettings& settings, const ParentMatrix& parent) : has_parent_(true) {
  const Quaternion turn = quaternion_of(settings);
  const auto [x, y, z, w] = std::array<double, 4>{turn[0], turn[1], turn[2], turn[3]};
  const double two = 2 / (x * x + y * y + z * z + w * w);
  const std::array axes{1 - two * (y * y + z * z), two * (x * y + z * w),     two * (x * z - y * w),
                        two * (x * y - z * w),     1 - two * (x * x + z * z), two * (y * z + x * w)};
  for (std::size_t k = 0; k < offset_.size(); ++k)
    offset_[k] = k < 6 ? axes[k] * settings.scale : settings.position[k - 6];
  last_.fill(NAN);
  settings.position = {};
  settings.turn = no_turn;
  settings.is_quaternion = settings.scale = 1;
  follow(parent, settings);
}

Attachment::Change Attachment::follow(const ParentMatrix& parent, PlaySettings& settings) {
  Change change{};
  for (std::size_t k = 0; k < last_.size() && has_parent_; ++k) {
    const std::size_t row = k % 3;
    const double* const own = &offset_[k - row];
    const double now = parent[row] * own[0] + parent[row + 3] * own[1] + parent[row + 6] * own[2] +
                       (k < 6 ? 0 : parent[row + 9]);
    (k < 6 ? change.has_turned : change.has_moved) |= std::exchange(last_[k], now) != now;
  }
  change.has_moved &= std::isfinite(last_[6] + last_[7] + last_[8]);
  for (std::size_t axis = 0; axis < 3 && change.has_moved; ++axis)
    settings.position[axis] = std::clamp<double>(last_[6 + axis], -limits::magnitude, limits::magnitude);
  if (change.has_turned) {
    if (std::exchange(settings.is_quaternion, 1) == 0) settings.turn = no_turn;
    orient(last_.data(), last_.data() + 3, settings);
  }
  return change;
}

}  // namespace sparkfield
