#include "runtime/plays/attachment.hpp"

#include <algorithm>
#include <cmath>

namespace sparkfield {
namespace {

bool is_same(const ParentMatrix& a, const ParentMatrix& b) {
  bool is_equal = true;
  for (std::size_t k = 0; k < a.size(); ++k) is_equal &= a[k] == b[k];
  return is_equal;
}

// Effects point along y, so under a stretched parent it is y that keeps its direction and gives the scale.
void orient(const double* across, const double* up, PlaySettings& settings) {
  const double square = up[0] * up[0] + up[1] * up[1] + up[2] * up[2];
  const double height = std::sqrt(square);
  if (!std::isfinite(height)) return;
  settings.scale = std::clamp<double>(height, 1.0 / limits::scale, limits::scale);

  // Times the square, so that the two roots need not wait for each other.
  const double along = across[0] * up[0] + across[1] * up[1] + across[2] * up[2];
  const std::array side{across[0] * square - along * up[0], across[1] * square - along * up[1],
                        across[2] * square - along * up[2]};
  const double width = std::sqrt(side[0] * side[0] + side[1] * side[1] + side[2] * side[2]);
  if (!(width > 0 && std::isfinite(width))) return;
  const auto [xx, xy, xz] = std::array{side[0] / width, side[1] / width, side[2] / width};
  const auto [yx, yy, yz] = std::array{up[0] / height, up[1] / height, up[2] / height};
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
  parent_.fill(NAN);
  settings.position = {};
  settings.turn = no_turn;
  settings.is_quaternion = settings.scale = 1;
  follow(parent, settings);
}

Attachment::Change Attachment::follow(const ParentMatrix& parent, PlaySettings& settings) {
  // A draw asks again, and mostly finds the parent where the update did.
  if (!has_parent_ || is_same(parent, parent_)) return {};
  parent_ = parent;
  const auto place = [&](std::size_t first, bool is_point) {
    bool has_changed = false;
    for (std::size_t row = 0; row < 3; ++row) {
      const double* const own = &offset_[first];
      const double turned = parent[row] * own[0] + parent[row + 3] * own[1] + parent[row + 6] * own[2];
      const double now = is_point ? turned + parent[row + 9] : turned;
      has_changed |= std::exchange(last_[first + row], now) != now;
    }
    return has_changed;
  };
  Change change{place(6, true), place(0, false)};
  change.has_turned |= place(3, false);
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
