#include "spatial/skinned_mesh.hpp"

#include <algorithm>

#include "base/limits.hpp"

namespace sparkfield {
namespace {

Float4 vector_in(const List<float>& numbers, std::size_t entry) {
  return vector_of(numbers[3 * entry], numbers[3 * entry + 1], numbers[3 * entry + 2]);
}

Float4 channels_of(std::uint32_t bytes) {
  return to_float(Word4(simd::Words{bytes, bytes >> 8U, bytes >> 16U, bytes >> 24U}) & 255U) * (1.0F / 255);
}

std::uint32_t pixel_at(const SkinnedMesh::Paint& paint, Float4 uv) {
  const auto& m = paint.uv_matrix;
  const Float4 place =
      vector_of(m[0], m[1], 0) * uv.raw[0] + vector_of(m[2], m[3], 0) * uv.raw[1] + vector_of(m[4], m[5], 0);
  const std::size_t height = paint.pixels.size() / paint.width;
  const Float4 sides = vector_of(static_cast<float>(paint.width), static_cast<float>(height), 1, 1);
  const Word4 pixel =
      round_to_int(clamp(floor((paint.repeats ? place - floor(place) : place) * sides), 0, sides - 1));
  return paint.pixels[pixel.raw[1] * paint.width + pixel.raw[0]];
}

}  // namespace

bool SkinnedMesh::is_valid() const {
  const std::size_t count = positions.size() / 3;
  const auto fits = [&](std::size_t size, std::size_t width) { return size == 0 || size == width * count; };
  const auto is_below = [](std::size_t end) { return [end](std::uint32_t index) { return index < end; }; };
  return !indices.empty() && indices.size() % 3 == 0 && triangle_count() <= limits::triangles &&
         is_within(positions, limits::magnitude) && fits(normals.size(), 3) && fits(uvs.size(), 2) &&
         fits(colors.size(), 1) && weights.size() == joints.size() &&
         joints.size() == (joint_count != 0 ? 4 * count : 0) &&
         std::ranges::all_of(indices, is_below(count)) && std::ranges::all_of(joints, is_below(joint_count));
}

std::array<Float4, 4> SkinnedMesh::matrix_at(std::size_t vertex, Pose pose) const {
  if (pose.empty() || joints.empty()) return {vector_of(1, 0, 0), vector_of(0, 1, 0), vector_of(0, 0, 1), 0};
  std::array<Float4, 4> sum{0, 0, 0, 0};
  for (std::size_t k = 4 * vertex; k < 4 * vertex + 4; ++k) {
    for (std::size_t column = 0; column < 4 && weights[k] != 0; ++column)
      sum[column] = sum[column] + load(&pose[std::size_t{16} * joints[k] + 4 * column]) *
                                      vector_of(weights[k], weights[k], weights[k]);
  }
  return sum;
}

Float4 SkinnedMesh::vertex_at(std::size_t vertex, Pose pose) const {
  Float4 own = vector_in(positions, vertex);
  for (std::size_t k = 0; k < targets.size() && !pose.empty(); ++k) {
    const float weight = pose[std::size_t{16} * joint_count + k];
    const std::size_t entry = vertex - targets[k].first_vertex;
    if (weight != 0 && entry < targets[k].offsets.size() / 3)
      own = own + vector_in(targets[k].offsets, entry) * weight;
  }
  const auto [x, y, z, origin] = matrix_at(vertex, pose);
  return x * own.raw[0] + y * own.raw[1] + z * own.raw[2] + origin;
}

Float4 SkinnedMesh::point_at(const Spot& spot, Pose pose) const {
  Float4 point = 0;
  for (std::size_t k = 0; k < 3; ++k)
    point = point + vertex_at(indices[3 * spot.triangle + k], pose) * spot.weights[k];
  return point;
}

// Normals go by the cofactors of a matrix, which keep them upright under any scale.
Float4 SkinnedMesh::normal_at(const Spot& spot, Pose pose) const {
  const std::uint32_t* const corners = &indices[3 * spot.triangle];
  Float4 normal = 0;
  float handedness = 1;
  for (std::size_t k = 0; k < 3; ++k) {
    const auto [x, y, z, origin] = matrix_at(corners[k], pose);
    const Float4 own = normals.empty() ? 0 : vector_in(normals, corners[k]) * spot.weights[k];
    normal = normal + outer(y, z) * own.raw[0] + outer(z, x) * own.raw[1] + outer(x, y) * own.raw[2];
    handedness = inner(outer(x, y), z) < 0 ? -1 : 1;
  }
  if (!(norm(normal) > 1e-18F && norm(normal) < INFINITY)) {
    const Float4 first = vertex_at(corners[0], pose);
    normal = outer(vertex_at(corners[1], pose) - first, vertex_at(corners[2], pose) - first);
  }
  return direction_of(normal * handedness);
}

std::uint32_t SkinnedMesh::color_at(const Spot& spot) const {
  Float4 color = colors.empty() ? 1 : 0;
  Float4 uv = 0;
  for (std::size_t k = 0; k < 3; ++k) {
    const std::size_t vertex = indices[3 * spot.triangle + k];
    if (!colors.empty()) color = color + channels_of(colors[vertex]) * spot.weights[k];
    if (!uvs.empty()) uv = uv + vector_of(uvs[2 * vertex], uvs[2 * vertex + 1], 0) * spot.weights[k];
  }
  const Paint* const next = std::partition_point(paints.begin(), paints.end(), [&](const Paint& paint) {
    return paint.first_triangle <= spot.triangle;
  });
  if (next != paints.begin()) {
    const Paint& paint = next[-1];
    color = color * channels_of(paint.color);
    if (!paint.pixels.empty())
      color = color * channels_of(pixel_at(paint, uv) | (paint.is_opaque ? 255U << 24U : 0));
  }
  return rgba_bytes(color);
}

}  // namespace sparkfield
