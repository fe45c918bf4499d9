#pragma once

#include "effect/fields.hpp"

namespace sparkfield {

struct Collider {
  enum class Type : std::uint8_t { plane, sphere, box, world, path };
  Type type = Type::plane;
  Vector center{};
  Vector normal{0, 1, 0};
  Value radius = 1;
  Vector size{1, 1, 1};
  Value bounce = 0.5F;
  Value friction{};
  bool kill = false;
  std::optional<std::string> path{};
  bool fallback = false;
  Value particle_radius{};
  std::vector<float> layers{};  // None stands for all.

  // Whether it says what happens at the world's colliders.
  bool meets_world() const { return type == Type::world || fallback; }
  std::uint32_t layer_mask() const {
    std::uint32_t mask = 0;
    for (const float layer : layers) mask |= 1U << static_cast<std::uint32_t>(layer);
    return layers.empty() ? ~0U : mask;
  }

  void describe(Fields& f) {
    static constexpr std::array types{
        Alternative{"plane", "A floor or wall without edges, solid everywhere behind it."},
        Alternative{"sphere", "A solid ball."},
        Alternative{"box", "A solid box along the effect's axes."},
        Alternative{
            "world",
            "Whatever `world.addCollider` has added. Those stay where they are when the effect moves."},
        Alternative{"path", "Walls along one of the effect's `paths`, which keep particles inside it."},
    };
    f.title("Collider", "A solid that particles hit.");
    f.type(type, types);
    if (f.applies(type == Type::plane)) {
      f.vector("normal", normal, rule::direction, "The direction that its open side faces.");
    }
    if (type == Type::world) {
      f.value("radius", particle_radius, rule::size,
              "The particle's radius against them. At 0 it is a point.");
      f.table("layers", layers, 1, {0, limits::layers - 1},
              "It hits only the colliders in these layers, from 0 to 31. Without them, all.");
    } else if (f.applies(type == Type::sphere)) {
      f.value("radius", radius, rule::size, "Its radius.");
    }
    if (f.applies(type == Type::box)) f.vector("size", size, rule::size, "Its width, height and depth.");
    if (f.applies(type == Type::path))
      f.text("path", path, rule::name, About("The name of an entry of `paths`.").required());
    if (f.applies(type < Type::world)) {
      f.vector("center", center, rule::any, "The middle of the solid, or a point on the plane.");
      f.flag("fallback", fallback,
             "Whether it stands in for the world's colliders: once the world has any, particles hit those "
             "instead.");
    }
    f.value("bounce", bounce, rule::share, "The share of the speed into the surface that comes back.");
    f.value("friction", friction, rule::size, "The coefficient of sliding friction.");
    f.flag("kill", kill, "Whether a particle dies when it hits.");
  }
};

}  // namespace sparkfield
