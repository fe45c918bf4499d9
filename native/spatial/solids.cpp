#include "spatial/solids.hpp"

#include <algorithm>

namespace sparkfield {
namespace {

// How far a height field is solid below its lowest height.
constexpr float bedrock = 1;

Touch touch_plane(Float4 normal, Float4 from, Float4 path) {
  const float height = inner(from, normal);
  const float share = height > 0 ? height / std::max(1e-30F, -inner(path, normal)) : 0;
  const Float4 at = from + path * std::min(share, 1.0F);
  return {share, at - normal * inner(at, normal), normal};
}

// A ball is a capsule of no length.
Touch touch_capsule(float radius, float half, Float4 from, Float4 path) {
  const Float4 end = vector_of(0, half, 0);
  const Float4 across = vector_of(1, 0, 1);
  float share = enter_ball(from * across, path * across, radius);
  if (!(std::abs(from.raw[1] + path.raw[1] * share) < half))
    share = std::min(enter_ball(from - end, path, radius), enter_ball(from + end, path, radius));
  const Float4 at = from + path * share;
  const Float4 core = clamp(at, -end, end);
  const Float4 normal = direction_of(at - core);
  return {share, core + normal * radius, normal};
}

// `leave` becomes the share at which the path leaves it.
Touch touch_box(const Box& box, Float4 from, Float4 path, float& leave) {
  const Float4 half = box.half_size();
  const Float4 start = from - box.center();
  // From outside, the face is that of the slab entered last; from inside, the nearest.
  float best = -1e30F;
  std::size_t face = 0;
  leave = 1;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const float gap = std::abs(start.raw[axis]) - half.raw[axis];
    const float closing = start.raw[axis] < 0 ? path.raw[axis] : -path.raw[axis];
    const float rank = gap <= 0 ? gap : closing > 0 ? gap / closing : Touch::never;
    if (closing != 0) leave = std::min(leave, (closing > 0 ? gap + 2 * half.raw[axis] : gap) / closing);
    face = rank > best ? axis : face;
    best = std::max(best, rank);
  }
  Vec3 outward{};
  outward[face] = start.raw[face] < 0 ? -1 : 1;
  const Float4 normal = vector_of(outward);
  const float share = std::max(0.0F, best);
  const Float4 at = start + path * share;
  // The slack keeps a path from slipping between two boxes that only touch.
  return {share <= leave + 1e-6F ? share : Touch::never,
          box.center() + at + normal * (half.raw[face] - inner(at, normal)), normal};
}

// The point of the surface that is above or below a place, with the surface's normal there.
Touch ground_at(const WorldCollider& field, Float4 place) {
  const Heights& grid = *field.heights;
  const Float4 cells =
      vector_of(static_cast<float>(grid.columns - 1), 1, static_cast<float>(grid.rows - 1), 1);
  const Float4 cell_size = max(vector_of(field.size), 1e-6F) / cells;
  const Float4 in_grid = clamp(place / cell_size + cells * 0.5F, 0, cells);
  const Float4 corner = min(floor(in_grid), cells - 1);
  const float u = in_grid.raw[0] - corner.raw[0];
  const float v = in_grid.raw[2] - corner.raw[2];
  const float* const near = &grid.values[static_cast<std::size_t>(corner.raw[2]) * grid.columns +
                                         static_cast<std::size_t>(corner.raw[0])];
  const float* const far = near + grid.columns;
  const float along_x = u + v < 1 ? near[1] - near[0] : far[1] - far[0];
  const float along_z = u + v < 1 ? far[0] - near[0] : far[1] - near[1];
  const float height = (near[1] + along_x * (u - 1) + along_z * v) * field.size[1];
  const Float4 slope = vector_of(along_x, 0, along_z) * field.size[1] / cell_size;
  return {0, vector_of(place.raw[0], height, place.raw[2]), direction_of(vector_of(0, 1, 0) - slope)};
}

// Walks the path a quarter of a cell at a time, and then halves the stretch where it went under.
Touch touch_ground(const WorldCollider& field, Float4 from, Float4 path, float thinnest) {
  const Box bounds = field.own_bounds();
  float leave = 1;
  const Touch wall = touch_box({bounds.low - thinnest, bounds.high + thinnest}, from, path, leave);
  const auto is_under = [&](float share) {
    const Float4 at = from + path * share;
    return at.raw[1] < ground_at(field, at).point.raw[1];
  };
  if (wall.share > 1 || (wall.share > 0 && is_under(wall.share))) return wall;

  const Heights& grid = *field.heights;
  const Float4 crossed = min(1, abs(path) * (leave - wall.share) / max(vector_of(field.size), 1e-6F));
  const auto strides = static_cast<int>(
      1 + 4 * inner(crossed, vector_of(static_cast<float>(grid.columns), 0, static_cast<float>(grid.rows))));
  float above = wall.share;
  for (int stride = 1; stride <= strides; ++stride) {
    float under =
        wall.share + (leave - wall.share) * static_cast<float>(stride) / static_cast<float>(strides);
    if (!is_under(under)) {
      above = under;
      continue;
    }
    for (int halving = 0; halving < 8; ++halving) {
      const float middle = (above + under) / 2;
      (is_under(middle) ? under : above) = middle;
    }
    Touch touch = ground_at(field, from + path * under);
    touch.share = above;
    return touch;
  }
  return {Touch::never};
}

Touch nearest_surface(const WorldCollider& collider, Float4 place) {
  using Type = WorldCollider::Type;
  if (collider.type == Type::plane) return {0, 0, direction_of(vector_of(collider.normal))};
  const Box box = collider.own_bounds();
  if (collider.type == Type::sphere || collider.type == Type::capsule) {
    const Float4 end = vector_of(0, box.high.raw[1] - collider.radius, 0);
    const Float4 normal = direction_of(place - clamp(place, -end, end));
    return {0, clamp(place, -end, end) + normal * collider.radius, normal};
  }
  const Float4 gap = abs(place - box.center()) - box.half_size();
  if (collider.type == Type::height_field && gap.raw[0] < 0 && gap.raw[2] < 0)
    return ground_at(collider, place);
  const std::size_t face = gap.raw[0] > std::max(gap.raw[1], gap.raw[2]) ? 0
                           : gap.raw[2] > gap.raw[1]                     ? 2
                                                                         : 1;
  Vec3 outward{};
  outward[face] = place.raw[face] < box.center().raw[face] ? -1 : 1;
  return {0, place - vector_of(outward) * gap.raw[face], vector_of(outward)};
}

}  // namespace

Heights::Heights(std::uint32_t columns, std::vector<float> values)
    : columns(columns),
      rows(static_cast<std::uint32_t>(values.size() / std::max(1U, columns))),
      values(std::move(values)) {
  for (const float& height : this->values) {
    const bool is_first = &height == this->values.data();
    lowest = is_first ? height : std::min(lowest, height);
    highest = is_first ? height : std::max(highest, height);
  }
}

Box WorldCollider::own_bounds() const {
  if (mesh) {
    const Float4 scale = mesh_scale();
    const Float4 half = abs(mesh->bounds().half_size() * scale) + mesh->margin(scale, 0);
    return {mesh->bounds().center() * scale - half, mesh->bounds().center() * scale + half};
  }
  Float4 half = vector_of(size) * 0.5F;
  if (type == Type::plane) half = 1e15F;
  if (type == Type::sphere || type == Type::capsule)
    half = vector_of(radius, radius + (type == Type::capsule ? length / 2 : 0), radius);
  if (type != Type::height_field) return {-half, half};
  half = half * vector_of(1, 0, 1);
  return {vector_of(0, heights->lowest * size[1] - bedrock, 0) - half,
          vector_of(0, heights->highest * size[1], 0) + half};
}

void for_each_nearest_surface(const WorldCollider& collider, Float4 place, float reach,
                              FunctionRef<void(const Touch&)> f) {
  if (collider.mask) {
    if (const std::optional<Touch> touch = collider.mask->nearest(place, vector_of(collider.size), reach))
      f(*touch);
    return;
  }
  if (!collider.mesh) return f(nearest_surface(collider, place));
  std::array<Touch, 3> corner;
  for (std::size_t k = 0; k < corner.size(); ++k) {
    const std::optional<Touch> next =
        collider.mesh->nearest(place, reach, collider.mesh_scale(), {corner.data(), k});
    if (!next) return;
    f(corner[k] = *next);
  }
}

std::optional<Touch> first_touch(const WorldCollider& collider, Float4 from, Float4 to, float radius,
                                 float rounding, bool is_new) {
  using Type = WorldCollider::Type;
  if (collider.mesh)
    return collider.mesh->first_touch({from, to, collider.mesh_scale(), radius, rounding, is_new});
  if (collider.mask) return collider.mask->first_touch(from, to, vector_of(collider.size), radius);
  const float thinnest = 8 * rounding;
  const Float4 path = to - from;
  const Float4 half = max(vector_of(collider.size) * 0.5F + vector_of(radius, radius, radius), thinnest);
  const Float4 up =
      collider.type == Type::plane ? direction_of(vector_of(collider.normal)) : vector_of(0, 1, 0);
  float leave = 1;
  Touch touch = collider.type == Type::plane ? touch_plane(up, from - up * radius, path)
                : collider.type == Type::box ? touch_box({-half, half}, from, path, leave)
                : collider.type == Type::height_field
                    ? touch_ground(collider, from - up * radius, path, thinnest)
                    : touch_capsule(collider.radius + radius,
                                    collider.type == Type::capsule ? collider.length / 2 : 0, from, path);
  if (collider.type == Type::plane) touch.point = touch.point + up * radius;
  if (collider.type == Type::height_field) touch.point = touch.point + touch.normal * radius;
  if (touch.share <= 1 && inner(to - touch.point, touch.normal) < 0) return touch;
  return std::nullopt;
}

}  // namespace sparkfield
