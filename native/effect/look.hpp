#pragma once

#include "effect/fields.hpp"

namespace sparkfield {

struct Flicker {
  float amount = 0;  // The share of the brightness that comes and goes.
  float rate = 12;   // Times a second.

  void describe(Fields& f) {
    f.number("amount", amount, rule::share);
    f.number("rate", rate, {0, 1000});
  }
};

// A sprite cut into frames, read row by row from the top left.
struct Flipbook {
  std::uint32_t columns = 1;
  std::uint32_t rows = 1;
  std::uint32_t frames = 0;  // 0 is every cell.
  float fps = -1;            // Negative: once through over the particle's life.
  bool random_start = false;

  void describe(Fields& f) {
    f.whole("columns", columns, 1, 64);
    f.whole("rows", rows, 1, 64);
    f.whole("frames", frames, 0, 4096);
    f.number("fps", fps, {-1, 1000});
    f.flag("randomStart", random_start);
  }
};

// A ribbon through a particle's past. Its curves run from the head (0) to the tail (1), and multiply
// the particle's own size and colour.
struct Trail {
  float duration = 0.5F;
  std::uint32_t points = 8;
  Value width = 1;
  Value color = 1;
  Value opacity = 1;

  void describe(Fields& f) {
    f.number("duration", duration, {0.01F, 60});
    f.whole("points", points, 3, limits::trail_points);
    f.value("width", width, rule::size);
    f.value("color", color, rule::color);
    f.value("opacity", opacity, rule::share);
  }
};

struct Look {
  enum class Blend : std::uint8_t { alpha, add };
  enum class Sprite : std::uint8_t { glow, disc, square, star, ring, smoke, none, image };
  enum class Facing : std::uint8_t { camera, up };

  Value size = 0.2F;
  Value color = 1;
  Value opacity = 1;
  Value rotation{};  // Degrees, anticlockwise.
  Value spin{};      // Degrees a second.
  Blend blend = Blend::alpha;
  Sprite sprite = Sprite::glow;
  std::uint32_t image = 0;  // The host's number for the texture of Sprite::image.
  Facing facing = Facing::camera;
  float intensity = 1;  // Multiplies the light, past white where there is bloom.
  float aspect = 1;     // Height over width.
  float stretch = 0;    // Seconds of travel added to the sprite's length.
  float tumble = 0;     // Degrees a second, about an axis of each particle's own.
  bool sort = false;
  Flicker flicker{};
  Flipbook flipbook{};
  std::optional<Trail> trail{};

  // What a shader needs of each particle.
  bool needs_seed() const {
    return flicker.amount != 0 || tumble != 0 || sprite == Sprite::smoke || flipbook.random_start;
  }
  bool needs_age() const {
    return flicker.amount != 0 || tumble != 0 || flipbook.columns * flipbook.rows > 1;
  }

  void describe(Fields& f) {
    static constexpr std::array blends{"alpha", "add"};
    static constexpr std::array sprites{"glow", "disc", "square", "star", "ring", "smoke", "none", "image"};
    static constexpr std::array facings{"camera", "up"};
    f.value("size", size, rule::size);
    f.value("color", color, rule::color);
    f.value("opacity", opacity, rule::share);
    f.value("rotation", rotation, rule::any_at_birth);
    f.value("spin", spin, rule::any_at_birth);
    f.choice("blend", blend, blends);
    f.choice("sprite", sprite, sprites);
    f.whole("image", image, 0, UINT32_MAX);
    f.choice("facing", facing, facings);
    f.number("intensity", intensity, {0, 1000});
    f.number("aspect", aspect, {1e-3F, 1000});
    f.number("stretch", stretch, {0, 60});
    f.number("tumble", tumble, rule::size);
    f.flag("sort", sort);
    f.object("flicker", flicker);
    f.object("flipbook", flipbook);
    if (Trail* ribbon = f.present("trail", trail)) f.object("trail", *ribbon);
  }
};

}  // namespace sparkfield
