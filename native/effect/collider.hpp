#pragma once

#include "effect/fields.hpp"

namespace sparkfield {

struct Collider {
  enum class Type : std::uint8_t { plane, sphere, box, world };
  Type type = Type::plane;
  Vector center{};
  Vector normal{0, 1, 0};
  Value radius = 1;
  Vector size{1, 1, 1};
  Value bounce = 0.5F;
  Value friction{};
  bool kill = false;

  void describe(Fields& f) {
    static constexpr std::array types{
        Alternative{"plane", "A floor or wall without edges, solid everywhere behind it."},
        Alternative{"sphere", "A solid ball."},
        Alternative{"box", "A solid box along the effect's axes."},
        Alternative{
            "world",
            "Whatever `world.addCollider` has added. Those stay where they are when the effect moves."},
    };
    f.title("Collider", "A solid that particles hit.");
    f.type(type, types);
    if (f.applies(type == Type::plane)) {
      f.vector("normal", normal, rule::direction, "The direction that its open side faces.");
    }
    if (f.applies(type == Type::sphere)) f.value("radius", radius, rule::size, "Its radius.");
    if (f.applies(type == Type::box)) f.vector("size", size, rule::size, "Its width, height and depth.");
    if (f.applies(type != Type::world)) {
      f.vector("center", center, rule::any, "The middle of the solid, or a point on the plane.");
    }
    f.value("bounce", bounce, rule::share, "The share of the speed into the surface that comes back.");
    f.value("friction", friction, rule::size, "The coefficient of sliding friction.");
    f.flag("kill", kill, "Whether a particle dies when it hits.");
  }
};

}  // namespace sparkfield
