// Triangles that stop a ball from either side. They have no inside to push it out of, so it is kept a margin
// clear of them, which is wider than any rounding. Each is also a part of that margin too large, so none
// slips through a seam.
#pragma once

#include <memory>
#include <optional>

#include "spatial/occupancy.hpp"
#include "spatial/touch.hpp"
#include "spatial/wide_bvh.hpp"

namespace sparkfield {

class TriangleMesh {
 public:
  // Of the centre of a ball, in the mesh's space once `scale` has multiplied that.
  struct Path {
    Float4 from, to;
    Float4 scale;  // No lane is 0.
    float radius;
    float rounding;  // Of a place there.
    bool is_new;     // If it starts on a triangle it has no side yet, and takes the front.
  };

  // Three numbers for each corner, and three corners for each triangle, anticlockwise from its front. Those
  // with no area are left out. Null if they are not valid, or too many, or memory has run out.
  static std::shared_ptr<const TriangleMesh> of(std::span<const float> positions,
                                                std::span<const std::uint32_t> indices);

  const Box& bounds() const { return bounds_; }
  float margin(Float4 scale, float rounding) const;
  // Before it is scaled. False only if no triangle is within `reach`.
  [[gnu::always_inline]] bool may_be_near(Float4 place, float reach) const {
    return occupancy_.may_be_near(place, reach);
  }

  std::optional<Touch> first_touch(const Path& path) const;
  // Whether a path goes through a triangle, or so near that the next could not tell its side.
  bool is_crossed_by(const Path& path) const;
  // The plane through the nearest point within `reach` that lies in front of all those `found` before.
  std::optional<Touch> nearest(Float4 place, float reach, Float4 scale, std::span<const Touch> found) const;

  // For a GPU, which walks them as they lie.
  const WideBvh& tree() const { return tree_; }
  std::span<const std::byte> quad_bytes() const { return std::as_bytes(std::span(quads_)); }
  float widest() const { return widest_; }

 private:
  // One triangle in each lane.
  struct Quad {
    using Vectors = std::array<Float4, 3>;
    std::array<Vectors, 3> corners;
    Vectors normal;

    std::array<Float4, 3> triangle(std::size_t lane, Float4 scale) const;
  };
  class Sweep;

  std::optional<Touch> sweep(const Path& path, float margin) const;

  List<Quad> quads_;
  WideBvh tree_;
  Occupancy occupancy_;
  Box bounds_{0, 0};
  float widest_ = 0;  // The longest diagonal of a triangle's box.
};

}  // namespace sparkfield
