#pragma once

#include <algorithm>

#include "effect/fields.hpp"

namespace sparkfield {

// The built-in ones fit a box with sides of 1, about the particle.
struct Mesh {
  enum class Type : std::uint8_t { box, ball, ring, cylinder, cone, triangles };
  Type type = Type::box;
  float inner = 0.5F;
  float top = 1;
  float bottom = 1;
  std::vector<float> positions{}, normals{}, uvs{}, indices{};
  bool solid = true;
  float feather = 0;
  float rim = 0;
  std::string host{};  // A box then stands in for it.

  bool is_one_of(std::initializer_list<Type> types) const {
    return std::ranges::find(types, type) != types.end();
  }

  void describe(Fields& f) {
    static constexpr std::array types{
        Alternative{"box", "A cube. Each face shows the whole sprite."},
        Alternative{"ball", "A sphere. The sprite wraps around it, with its top at +y."},
        Alternative{"ring", "A flat band in x and z. The sprite wraps around it, with its top outward."},
        Alternative{"cylinder", "A tube along y, with ends if it is solid. The sprite wraps around it."},
        Alternative{"cone", "A cone with its tip at +y, and a base if it is solid."},
        Alternative{"triangles", "A mesh of your own."},
    };
    f.title("Mesh", "A shape in 3D that is drawn for each particle, painted with its sprite.");
    f.type(type, types);
    if (f.applies(type == Type::ring))
      f.number("inner", inner, rule::share, "The share of its radius that is hole.");
    if (f.applies(type == Type::cylinder)) {
      f.number("top", top, {0, 1000}, "Multiplies its radius at +y.");
      f.number("bottom", bottom, {0, 1000}, "Multiplies its radius at -y.");
    }
    if (f.applies(type == Type::triangles)) {
      f.table("positions", positions, 3, rule::any,
              About("Its corners, each `[x, y, z]`, which `size` multiplies.").required());
      f.table("normals", normals, 3, rule::any,
              "A normal for each corner. Without them, its faces are flat.");
      f.table("uvs", uvs, 2, rule::any,
              "A place in the sprite for each corner: `[x, y]` from the top left, 0 to 1.");
      f.table("indices", indices, 1, {0, limits::points - 1},
              "Three corners for each triangle, counted from 0. Without them, the corners in order.");
    }
    f.text("host", host, {0, limits::name_length}, not_in_files);
    f.flag("solid", solid, "With `blend: \"alpha\"`, whether it is lit and hides what is behind it.");
    f.number("feather", feather, rule::share,
             "How far in from its edges and outline it fades, unless solid.");
    f.number("rim", rim, rule::share,
             "How much it fades where it faces the viewer, as a bubble does, unless solid.");
  }
};

}  // namespace sparkfield
