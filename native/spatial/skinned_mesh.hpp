// A mesh that joints and morph targets bend, with its colours. One that is rigid has a single joint.
#pragma once

#include <span>

#include "base/list.hpp"
#include "math/arrays.hpp"
#include "math/vectors.hpp"

namespace sparkfield {

struct SkinnedMesh {
  struct Target {
    std::uint32_t first_vertex = 0;
    List<float> offsets{};  // Three for each vertex from there on.
  };
  // What some triangles are painted with. All colours are sRGB bytes, and multiply each other.
  struct Paint {
    std::uint32_t first_triangle = 0;
    std::uint32_t color = ~0U;
    bool is_opaque = true;                             // The picture's alpha counts for nothing.
    std::array<float, 6> uv_matrix{1, 0, 0, 1, 0, 0};  // To a place in the picture, from its top left.
    bool repeats = true;
    std::uint32_t width = 0;
    List<std::uint32_t> pixels{};  // They may come later.
  };
  // A matrix of 16 numbers for each joint, and then a weight for each target. With none, it is at rest.
  using Pose = std::span<const float>;
  // A triangle, and the weight of each of its corners.
  struct Spot {
    std::size_t triangle;
    Vec3 weights;
  };

  // By vertex. All but the first may be empty.
  List<float> positions, normals, uvs, weights;
  List<std::uint32_t> joints, colors;
  List<std::uint32_t> indices;  // Anticlockwise from the front.
  List<Target> targets;
  List<Paint> paints;  // In order.
  std::uint32_t joint_count = 0;

  bool is_valid() const;
  std::size_t pose_size() const { return std::size_t{16} * joint_count + targets.size(); }
  std::size_t triangle_count() const { return indices.size() / 3; }

  Float4 vertex_at(std::size_t vertex, Pose pose) const;
  Float4 point_at(const Spot& spot, Pose pose) const;
  // Between the corners' normals, or where those are 0 the triangle's own.
  Float4 normal_at(const Spot& spot, Pose pose) const;
  std::uint32_t color_at(const Spot& spot) const;

 private:
  std::array<Float4, 4> matrix_at(std::size_t vertex, Pose pose) const;
};

}  // namespace sparkfield
