#include "spatial/affine.hpp"

namespace sparkfield {

std::array<Double3, 3> axes_of(const Quaternion& turn) {
  const auto [x, y, z, w] = Double4{turn[0], turn[1], turn[2], turn[3]};
  const double two = 2 / (x * x + y * y + z * z + w * w);
  return {{{1 - two * (y * y + z * z), two * (x * y + z * w), two * (x * z - y * w)},
           {two * (x * y - z * w), 1 - two * (x * x + z * z), two * (y * z + x * w)},
           {two * (x * z + y * w), two * (y * z - x * w), 1 - two * (x * x + y * y)}}};
}

std::optional<Double4> turn_of_axes(const Double3& across, const Double3& up) {
  const double square = up[0] * up[0] + up[1] * up[1] + up[2] * up[2];
  const double height = std::sqrt(square);
  // Times the square, so that the two roots need not wait for each other.
  const double along = across[0] * up[0] + across[1] * up[1] + across[2] * up[2];
  const Double3 side{across[0] * square - along * up[0], across[1] * square - along * up[1],
                     across[2] * square - along * up[2]};
  const double width = length_of(side);
  if (!(width > 0 && std::isfinite(width))) return std::nullopt;
  const auto [xx, xy, xz] = Double3{side[0] / width, side[1] / width, side[2] / width};
  const auto [yx, yy, yz] = Double3{up[0] / height, up[1] / height, up[2] / height};
  const auto [zx, zy, zz] = Double3{xy * yz - xz * yy, xz * yx - xx * yz, xx * yy - xy * yx};
  // Each line is the quaternion times one of its own parts, and the test picks a part that is large.
  const auto [x, y, z, w] = xx + yy + zz > 0     ? Double4{yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz}
                            : xx > yy && xx > zz ? Double4{1 + xx - yy - zz, xy + yx, zx + xz, yz - zy}
                            : yy > zz            ? Double4{xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz}
                                                 : Double4{zx + xz, yz + zy, 1 - xx - yy + zz, xy - yx};
  const double length = std::sqrt(x * x + y * y + z * z + w * w);
  return Double4{x / length, y / length, z / length, w / length};
}

}  // namespace sparkfield
