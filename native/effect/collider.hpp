#pragma once

#include "effect/fields.hpp"

namespace sparkfield {

// A solid that particles hit. A plane is solid everywhere behind its normal.
struct Collider {
  enum class Type : std::uint8_t { plane, sphere, box };
  Type type = Type::plane;
  Vector center{};
  Vector normal{0, 1, 0};
  Value radius = 1;
  Vector size{1, 1, 1};
  Value bounce = 0.5F;
  Value friction{};
  bool kill = false;

  void describe(Fields& f) {
    static constexpr std::array types{"plane", "sphere", "box"};
    f.choice("type", type, types);
    f.vector("center", center, rule::any);
    f.vector("normal", normal, rule::any);
    f.value("radius", radius, rule::size);
    f.vector("size", size, rule::size);
    f.value("bounce", bounce, rule::share);
    f.value("friction", friction, rule::size);
    f.flag("kill", kill);
  }
};

}  // namespace sparkfield
