#pragma once

#include "effect/fields.hpp"

namespace sparkfield {

struct PointerLinks {
  Value distance = 3;
  std::optional<Value> color{}, opacity{};

  void describe(Fields& f) {
    f.title("PointerLinks", "A line from each particle that is near the pointer.");
    f.value("distance", distance, rule::size, "The length at which a line has faded away.");
    f.value("color", color, rule::color, "Without it, that of the other lines.");
    f.value("opacity", opacity, rule::share, "Without it, that of the other lines.");
  }
};

struct LinkTriangles {
  std::optional<Value> color{};
  Value opacity = 0.1F;

  void describe(Fields& f) {
    f.title("LinkTriangles",
            "A fill between any three particles that are all linked, up to 32 for each particle.");
    f.value("color", color, rule::color, "Without it, that of the lines.");
    f.value("opacity", opacity, rule::share, "It fades just before its longest line has.");
  }
};

struct Linking {
  Value distance = 2;
  Value width = 0.02F;
  std::optional<Value> color{};
  Value opacity = 1;
  std::uint32_t most = 16;
  std::optional<PointerLinks> pointer{};
  std::optional<LinkTriangles> triangles{};

  void describe(Fields& f) {
    f.title("Links", "Lines between the particles of one type, which fade as they grow longer.");
    f.value("distance", distance, rule::size, "The length at which a line has faded away.");
    f.value("width", width, rule::size, "In world units.");
    f.value("color", color, rule::color, "Without it, a line has its particles' colour and opacity.");
    f.value("opacity", opacity, rule::share, "Of the shortest line.");
    f.whole("most", most, 1, limits::links,
            "The most lines of one particle. In a crowd it keeps the nearest.");
    f.object("pointer", pointer, "Lines to the pointer, beside those.");
    f.object("triangles", triangles, "Fills between the lines.");
  }
};

}  // namespace sparkfield
