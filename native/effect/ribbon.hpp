#pragma once

#include "effect/sprite.hpp"

namespace sparkfield {

struct Trail {
  float duration = 0.5F;
  std::uint32_t points = 8;
  Value width = Value::over_life({0, 1}, {1, 0});
  Value color = 1;
  Value opacity = Value::over_life({0, 1}, {1, 0});
  enum class Paint : std::uint8_t { glow, square, image, texture } sprite = Paint::glow;
  std::uint32_t image = 0;  // As in Look.
  float tile = 0;           // 0 stretches the sprite over the whole length.

  void describe(Fields& f) {
    f.title("Trail", "A ribbon through a particle's past. Its curves run from the head (0) to the tail (1).");
    f.number("duration", duration, {0.01F, 60}, "Seconds of the past that it covers.");
    f.whole("points", points, 3, limits::trail_points, "Points along it. More follow a tight curve better.");
    describe_strip(f);
  }

 protected:
  void describe_strip(Fields& f) {
    static constexpr std::array paints{"glow", "square", "image", "texture"};
    f.value("width", width, rule::along_trail(rule::size), "Multiplies the particle's size.");
    f.value("color", color, rule::along_trail(rule::color), "Multiplies the particle's colour.");
    f.value("opacity", opacity, rule::along_trail(rule::share), "Multiplies the particle's opacity.");
    f.choice("sprite", sprite, std::span(paints).first(describing ? 2 : paints.size()),
             About("`glow` has soft edges and `square` hard ones. A picture's top is at the ribbon's start.")
                 .written_as("RibbonSprite"));
    f.whole("image", image, 0, UINT32_MAX, not_in_files);
    if (f.has("tile", tile != 0)) {
      f.number(
          "tile", tile, {1e-3F, limits::magnitude},
          "The length after which its picture and erosion repeat. Without it, they are stretched to fit.");
    }
  }
};

// It is drawn as a trail is, with one point for each particle.
struct Ribbon : Trail {
  Ribbon() : Trail{.points = 1, .width = 1, .opacity = 1} {}

  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): `Fields` always knows the exact type.
  void describe(Fields& f) {
    f.title("Ribbon",
            "One ribbon through the particles of each emitter. Its curves run from the oldest (0) to the "
            "newest (1).");
    describe_strip(f);
  }
};

}  // namespace sparkfield
