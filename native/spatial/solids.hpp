// The solids that a world can hold, and where a straight path first meets one.
#pragma once

#include <memory>
#include <optional>

#include "math/arrays.hpp"
#include "spatial/mask.hpp"
#include "spatial/triangle_mesh.hpp"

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
  enum class Type : std::uint8_t { plane, sphere, box, capsule, height_field, mesh, mask };
  Type type = Type::plane;
  Vec3 center{};
  Vec3 rotation{};                  // Degrees about x, then y, then z,
  Quaternion quaternion = no_turn;  // unless this is given.
  Vec3 normal{0, 1, 0};             // Of a plane.
  Vec3 size{
      1, 1,
      1};  // Of a box or a mask. Of a height field, with y multiplying its heights. It multiplies a mesh.
  float radius = 1;
  float length = 1;  // Of a capsule, between the centres of its ends, along y.
  std::shared_ptr<const Heights> heights{};
  std::shared_ptr<const TriangleMesh> mesh{};
  std::shared_ptr<const Mask> mask{};
  std::uint32_t layers = 1;  // A bit for each that it is in.

  // Whether one path can meet it more than once.
  bool is_hollow() const { return heights || mesh || mask; }
  // Its size, kept from 0, as a mesh takes it.
  Float4 mesh_scale() const {
    const Float4 scale = vector_of(size[0], size[1], size[2], 1);
    return select(abs(scale) < 1e-6F, 1e-6F, scale);
  }
  // Before it is turned and moved.
  Box own_bounds() const;
};

// All is in the collider's own space. The path is that of the centre of a ball, as is the point. No box is
// thinner than some times the `rounding` of a place. `is_new` is as a mesh takes it.
std::optional<Touch> first_touch(const WorldCollider& collider, Float4 from, Float4 to, float radius,
                                 float rounding, bool is_new);
// Calls `f` with the plane of its surface that is nearest to a place. A mesh may have a few within `reach`.
void for_each_nearest_surface(const WorldCollider& collider, Float4 place, float reach,
                              FunctionRef<void(const Touch&)> f);

}  // namespace sparkfield
