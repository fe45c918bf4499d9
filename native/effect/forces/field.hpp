#pragma once

#include "effect/force.hpp"

namespace sparkfield {

struct Field {
  static constexpr const char* type = "field";
  static constexpr About about =
      "An acceleration of your own, most often a formula. It turns with the effect.";
  Vector acceleration{};

  void describe(Fields& f) {
    f.vector("acceleration", acceleration, rule::any, About("Units a second squared.").required());
  }

  void act(Motion& m) const { m.acceleration = m.acceleration + m(acceleration); }
};

}  // namespace sparkfield
