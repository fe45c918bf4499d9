// What surrounds all the plays of a world.
#pragma once

#include <cstdint>
#include <optional>

#include "math/arrays.hpp"

namespace sparkfield {

// What is on screen, as a box along the world's axes.
struct View {
  Vec3 center{};
  Vec3 size{16, 9, 0};

  bool operator==(const View&) const = default;
};

struct Environment {
  std::uint32_t seed = 0;
  Vec3 wind{};
  float density = 1;
  View view{};
  std::optional<Vec3> pointer{};
  bool is_pointer_down = false;
  bool has_colliders = false;
  float ambient_density = 1;  // Multiplies `density`, for the effects that are only a backdrop.
};

}  // namespace sparkfield
