// What surrounds all the plays of a world.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "math/arrays.hpp"

namespace sparkfield {

// What is on screen, as a box along the world's axes.
struct View {
  Vec3 center{};
  Vec3 size{16, 9, 0};

  bool operator==(const View&) const = default;
};

// From the first distance to the second a play's births thin out to none, and past that it sleeps.
struct Lod {
  double near = std::numeric_limits<double>::infinity();
  double far = std::numeric_limits<double>::infinity();

  bool is_valid() const { return near >= 0 && far >= near; }
};

struct Environment {
  std::uint32_t seed = 0;
  Vec3 wind{};
  float density = 1;
  View view{};
  std::optional<Vec3> viewer{};  // Without it, the middle of the view.
  Lod lod{};
  std::optional<Vec3> pointer{};
  bool is_pointer_down = false;
  bool has_colliders = false;
  float ambient_density = 1;  // Multiplies `density`, for the effects that are only a backdrop.
};

}  // namespace sparkfield
