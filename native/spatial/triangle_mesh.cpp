#include "spatial/triangle_mesh.hpp"

#include "base/limits.hpp"
#include "base/memory.hpp"

namespace sparkfield {
namespace {

using Lanes3 = std::array<Float4, 3>;  // Four vectors, by axis.

[[gnu::always_inline]] inline Lanes3 in_all_lanes(Float4 v) { return {v.raw[0], v.raw[1], v.raw[2]}; }
[[gnu::always_inline]] inline Float4 in_lane(const Lanes3& v, std::size_t lane) {
  return vector_of(v[0].raw[lane], v[1].raw[lane], v[2].raw[lane]);
}
[[gnu::always_inline]] inline Float4 inner(const Lanes3& a, const Lanes3& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}
[[gnu::always_inline]] inline Lanes3 outer(const Lanes3& a, const Lanes3& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}
[[gnu::always_inline]] inline Lanes3 minus(const Lanes3& a, const Lanes3& b) {
  return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}
[[gnu::always_inline]] inline Lanes3 times(const Lanes3& a, const Lanes3& b) {
  return {a[0] * b[0], a[1] * b[1], a[2] * b[2]};
}

float largest_of(Float4 v) { return std::max({v.raw[0], v.raw[1], v.raw[2]}); }

// In doubles, which a sliver needs. It is 0 for a triangle with no area.
Float4 normal_of(const std::array<Float4, 3>& corners) {
  const auto edge = [&](std::size_t corner, std::size_t axis) {
    return static_cast<double>(corners[corner].raw[axis % 3]) - corners[0].raw[axis % 3];
  };
  const auto part = [&](std::size_t k) {
    return edge(1, k + 1) * edge(2, k + 2) - edge(1, k + 2) * edge(2, k + 1);
  };
  const double length = std::sqrt(part(0) * part(0) + part(1) * part(1) + part(2) * part(2));
  const auto unit = [&](std::size_t k) { return length > 1e-30 ? static_cast<float>(part(k) / length) : 0; };
  return vector_of(unit(0), unit(1), unit(2));
}

Float4 nearest_on_edge(Float4 start, Float4 end, Float4 place) {
  const Float4 edge = end - start;
  return start + edge * clamp(inner(place - start, edge) / inner(edge, edge), 0, 1);
}

Float4 nearest_on_triangle(const std::array<Float4, 3>& corners, Float4 place) {
  const Float4 normal = normal_of(corners);
  Float4 nearest = place - normal * inner(place - corners[0], normal);
  float distance = INFINITY;
  for (std::size_t k = 0; k < 3; ++k) {
    const Float4 end = corners[(k + 1) % 3];
    const Float4 on_edge = nearest_on_edge(corners[k], end, place);
    if (inner(outer(normal, end - corners[k]), place - end) >= 0 || norm(place - on_edge) >= distance)
      continue;
    distance = norm(place - on_edge);
    nearest = on_edge;
  }
  return nearest;
}

}  // namespace

std::array<Float4, 3> TriangleMesh::Quad::triangle(std::size_t lane, Float4 scale) const {
  return {in_lane(corners[0], lane) * scale, in_lane(corners[1], lane) * scale,
          in_lane(corners[2], lane) * scale};
}

// Keeps the first touch of one path. Of those that it starts in, that is the deepest, so their shares are
// negative.
class TriangleMesh::Sweep {
 public:
  Sweep(const Path& path, float margin, float undecided)
      : path_(path),
        way_(path.to - path.from),
        margin_(margin),
        undecided_(undecided),
        is_scaled_(bits(equal(path.scale, 1)) != 15) {}

  Touch first{Touch::never};

  // The path is clipped to a slab over each triangle: by its height, and then by each edge.
  [[gnu::always_inline]] void meet(const Quad& quad) {
    const Lanes3 scale = in_all_lanes(path_.scale);
    const Lanes3 way = in_all_lanes(way_);
    const auto corner = [&](std::size_t k) {
      return minus(times(quad.corners[k], scale), in_all_lanes(path_.from));
    };
    // By the cofactors of the scale, so that it stays on the side from which the corners go anticlockwise.
    Lanes3 normal = quad.normal;
    if (is_scaled_) {
      normal = times(normal, {scale[1] * scale[2], scale[2] * scale[0], scale[0] * scale[1]});
      const Float4 to_unit = Float4(1) / sqrt(inner(normal, normal));
      normal = times(normal, {to_unit, to_unit, to_unit});
    }

    const Float4 front = scale[0].first() * scale[1].first() * scale[2].first() < 0 ? -1 : 1;
    const Float4 over = -inner(normal, corner(0));
    const Float4 side = select(over * front < -undecided_, -front, front);
    const Float4 height = over * side;
    const Float4 fall = -inner(normal, way) * side;
    const Float4 slab = path_.radius + 0.75F * margin_;
    if (path_.radius > 0) meet_edges(quad, bits(min(height, height - fall) < slab));
    const Word4 ends_low = height - fall < slab;
    if (bits(ends_low) == 0) return;

    Float4 enter = max(0, (height - slab) / max(1e-30F, fall));
    Float4 leave = min(1, (height + 0.75F * margin_) / max(1e-30F, fall));
    for (std::size_t k = 0; k < 3; ++k) {
      const Lanes3 edge = minus(corner((k + 1) % 3), corner(k));
      const Lanes3 inward = outer(normal, edge);
      const Float4 outside = inner(inward, corner(k)) - sqrt(inner(edge, edge)) * (0.25F * margin_);
      const Float4 closing = inner(inward, way);
      const Word4 leaves = closing < Float4(0);
      const Float4 share = outside / select(leaves, closing, max(1e-30F, closing));
      enter = select(leaves, enter, max(enter, share));
      leave = select(leaves, min(leave, share), leave);
    }
    const Float4 rank = select(enter > 0, enter, height - slab);
    for (unsigned met = bits(ends_low & (enter <= leave)); met != 0; met &= met - 1) {
      const auto lane = static_cast<std::size_t>(std::countr_zero(met));
      if (rank.raw[lane] >= first.share) continue;
      const Float4 up = in_lane(normal, lane) * side.raw[lane];
      const float lift = path_.radius + margin_ - (height - fall * enter).raw[lane];
      first = {rank.raw[lane], path_.from + way_ * enter.raw[lane] + up * lift, up};
    }
  }

 private:
  [[gnu::noinline]] void meet_edges(const Quad& quad, unsigned lanes) {
    for (; lanes != 0; lanes &= lanes - 1) {
      const std::array<Float4, 3> corners = quad.triangle(std::countr_zero(lanes), path_.scale);
      for (std::size_t k = 0; k < 3; ++k) meet_edge(corners[k], corners[(k + 1) % 3]);
    }
  }

  // To the ball's centre, an edge is a capsule.
  void meet_edge(Float4 start, Float4 end) {
    const Float4 along = direction_of(end - start);
    const auto across = [&](Float4 v) { return v - along * inner(v, along); };
    const Float4 from = path_.from;
    float share = enter_ball(across(from - start), across(way_), path_.radius);
    if (share > 1) return;
    if (const Float4 at = from + way_ * share; inner(at - start, along) < 0 || inner(at - end, along) > 0)
      share =
          std::min(enter_ball(from - start, way_, path_.radius), enter_ball(from - end, way_, path_.radius));
    const Float4 at = from + way_ * share;
    const Float4 core = nearest_on_edge(start, end, at);
    const Float4 normal = direction_of(at - core);
    const float rank = share > 0 ? share : norm(at - core) - path_.radius;
    if (share <= 1 && rank < first.share && inner(path_.to - core, normal) < path_.radius)
      first = {rank, core + normal * (path_.radius + margin_), normal};
  }

  const Path& path_;
  const Float4 way_;
  const float margin_;
  const float undecided_;  // How far behind a triangle still counts as its front.
  const bool is_scaled_;
};

std::shared_ptr<const TriangleMesh> TriangleMesh::of(std::span<const float> positions,
                                                     std::span<const std::uint32_t> indices) {
  constexpr std::size_t bytes_a_triangle = 200;
  const std::size_t count = indices.size() / 3;
  const auto is_corner = [&](std::uint32_t index) { return index < positions.size() / 3; };
  if (count > limits::triangles || indices.size() != 3 * count || !is_within(positions, limits::magnitude) ||
      !std::ranges::all_of(indices, is_corner) || !has_memory_for(count * bytes_a_triangle))
    return nullptr;

  const auto corners_of = [&](std::size_t triangle) {
    std::array<Float4, 3> corners;
    for (std::size_t k = 0; k < 3; ++k) {
      const float* const at = &positions[std::size_t{3} * indices[3 * triangle + k]];
      corners[k] = vector_of(at[0], at[1], at[2]);
    }
    return corners;
  };
  auto mesh = std::make_shared<TriangleMesh>();
  List<Box> boxes;
  boxes.reserve(count);
  Box all;
  for (std::size_t triangle = 0; triangle < count; ++triangle) {
    const auto [a, b, c] = corners_of(triangle);
    if (norm(normal_of({a, b, c})) == 0) continue;
    const Box box{min(a, min(b, c)), max(a, max(b, c))};
    all.include(box);
    mesh->widest_ = std::max(mesh->widest_, norm(box.high - box.low));
    boxes.push_back({box.low + vector_of(0, 0, 0, static_cast<float>(triangle)), box.high});
  }
  if (boxes.empty()) return mesh;

  mesh->bounds_ = all;
  mesh->quads_.reserve(boxes.size() / 3 + 1);
  mesh->tree_.build(boxes, [&](std::span<const Box> leaf) {
    std::array<std::array<Float4, 4>, 4> by_lane;  // The corners, and then the normal.
    for (std::size_t lane = 0; lane < 4; ++lane) {
      const auto [a, b, c] = corners_of(static_cast<std::size_t>(leaf[lane % leaf.size()].low.raw[3]));
      by_lane[lane] = {a, b, c, normal_of({a, b, c})};
    }
    const auto by_axis = [&](std::size_t k) {
      const auto axes = transpose(by_lane[0][k], by_lane[1][k], by_lane[2][k], by_lane[3][k]);
      return Lanes3{axes[0], axes[1], axes[2]};
    };
    mesh->quads_.push_back({{by_axis(0), by_axis(1), by_axis(2)}, by_axis(3)});
    return static_cast<std::uint32_t>(mesh->quads_.size() - 1);
  });
  mesh->occupancy_ = {boxes, all, std::clamp<std::size_t>(64 * boxes.size(), 4096, 1U << 24U)};
  return mesh;
}

// A height over a triangle is measured from one of its corners, so it also has the rounding of its width.
float TriangleMesh::margin(Float4 scale, float rounding) const {
  return 4 * rounding + 2e-6F * widest_ * largest_of(abs(scale));
}

std::optional<Touch> TriangleMesh::sweep(const Path& path, float margin) const {
  const Float4 way = path.to - path.from;
  const float whole = margin + 1e-6F * norm(way);
  Sweep sweep(path, whole, path.is_new ? 0.25F * margin : 0);
  tree_.for_each_along(
      path.from / path.scale, way / path.scale,
      Float4(path.radius + whole) / abs(path.scale), [&](std::uint32_t leaf) __attribute__((always_inline)) {
        sweep.meet(quads_.data()[leaf]);
        return std::clamp(sweep.first.share, 0.0F, 1.0F);
      });
  if (sweep.first.share > 1) return std::nullopt;
  sweep.first.share = std::max(0.0F, sweep.first.share);
  return sweep.first;
}

std::optional<Touch> TriangleMesh::first_touch(const Path& path) const {
  return sweep(path, margin(path.scale, path.rounding));
}

bool TriangleMesh::is_crossed_by(const Path& path) const {
  return sweep(path, margin(path.scale, path.rounding) * 0.7F).has_value();
}

std::optional<Touch> TriangleMesh::nearest(Float4 place, float reach, Float4 scale,
                                           std::span<const Touch> found) const {
  const float slack = 1e-3F * reach + margin(scale, 1e-6F * norm(place));
  std::optional<Touch> best;
  tree_.for_each_along(place / scale, 0, Float4(reach) / abs(scale), [&](std::uint32_t leaf) {
    for (std::size_t lane = 0; lane < 4; ++lane) {
      const Float4 point = nearest_on_triangle(quads_[leaf].triangle(lane, scale), place);
      const auto is_in_front = [&](const Touch& plane) {
        return inner(point - plane.point, plane.normal) > slack;
      };
      const float distance = norm(place - point);
      if (distance >= reach || distance == 0 || !std::ranges::all_of(found, is_in_front)) continue;
      reach = distance;
      best = {0, point, direction_of(place - point)};
    }
    return 1.0F;
  });
  return best;
}

}  // namespace sparkfield
