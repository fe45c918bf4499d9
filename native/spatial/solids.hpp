// The solids that a world can hold, and where a straight path first meets one.
#pragma once

#include <memory>
#include <optional>

#include "math/arrays.hpp"
#include "math/vectors.hpp"

namespace sparkfield {

// A grid of heights: `columns` along x, and rows of them along z. Each cell is two triangles, which share
// the diagonal from (0, 1) to (1, 0), as in a plane of three.js.
struct Heights {
  Heights(std::uint32_t columns, std::vector<float> values);

  std::uint32_t columns, rows;
  std::vector<float> values;
  float lowest = 0, highest = 0;
};

struct WorldCollider {
  enum class Type : std::uint8_t { plane, sphere, box, capsule, height_field };
  Type type = Type::plane;
  Vec3 center{};
  Vec3 rotation{};                  // Degrees about x, then y, then z,
  Quaternion quaternion = no_turn;  // unless this is given.
  Vec3 normal{0, 1, 0};             // Of a plane.
  Vec3 size{1, 1, 1};               // Of a box. Of a height field, with y multiplying its heights.
  float radius = 1;
  float length = 1;  // Of a capsule, between the centres of its ends, along y.
  std::shared_ptr<const Heights> heights{};

  // Before it is turned and moved.
  Box own_bounds() const;
};

struct Touch {
  float share;  // Of the path, before it. 0 for a path that starts inside, which leaves by the nearest way.
  Float4 point;
  Float4 normal;
};

// All is in the collider's own space. No box is thinner than twice `thinnest`.
// The path is that of the centre of a ball, as is the point.
std::optional<Touch> first_touch(const WorldCollider& collider, Float4 from, Float4 to, float radius,
                                 float thinnest);
// The plane of its surface that is nearest to a place. The share is 0.
Touch nearest_surface(const WorldCollider& collider, Float4 place);

}  // namespace sparkfield
