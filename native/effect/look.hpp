#pragma once

#include "effect/sprite.hpp"

namespace sparkfield {

struct Flicker {
  float amount = 0.5F;
  float rate = 12;

  void describe(Fields& f) {
    f.title("Flicker", "Brightness that comes and goes, differently for each particle.");
    f.number("amount", amount, rule::share, "The share of the brightness that comes and goes.");
    f.number("rate", rate, {0, 1000}, "Times a second.");
  }
};

struct Flipbook {
  std::uint32_t columns = 1;
  std::uint32_t rows = 1;
  std::uint32_t frames = 0;  // 0 is every cell.
  float fps = -1;            // Negative: once through over the particle's life.
  bool random_start = false;

  void describe(Fields& f) {
    constexpr std::uint32_t side = 64;
    f.title("Flipbook", "A sprite cut into frames, read row by row from the top left.");
    f.whole("columns", columns, 1, side, "Frames across.");
    f.whole("rows", rows, 1, side, "Frames down.");
    f.count("frames", frames, side * side, "How many of the cells are frames. Without it, all.");
    if (f.has("fps", !(fps < 0))) {
      f.number("fps", fps, {0, 1000},
               "Frames a second, looping. Without it, once through over the particle's life.");
    }
    f.flag("randomStart", random_start, "Whether each particle starts at a frame of its own.");
  }
};

struct Trail {
  float duration = 0.5F;
  std::uint32_t points = 8;
  Value width = Value::over_life({0, 1}, {1, 0});
  Value color = 1;
  Value opacity = Value::over_life({0, 1}, {1, 0});

  void describe(Fields& f) {
    f.title("Trail", "A ribbon through a particle's past. Its curves run from the head (0) to the tail (1).");
    f.number("duration", duration, {0.01F, 60}, "Seconds of the past that it covers.");
    f.whole("points", points, 3, limits::trail_points, "Points along it. More follow a tight curve better.");
    f.value("width", width, rule::along_trail(rule::size), "Multiplies the particle's size.");
    f.value("color", color, rule::along_trail(rule::color), "Multiplies the particle's colour.");
    f.value("opacity", opacity, rule::along_trail(rule::share), "Multiplies the particle's opacity.");
  }
};

struct Look {
  enum class Blend : std::uint8_t { alpha, add };
  using Sprite = sparkfield::Sprite;
  enum class Facing : std::uint8_t { camera, up };

  Value size = 0.2F;
  Value color = 1;
  Value opacity = 1;
  Value rotation{};
  Value spin{};
  Blend blend = Blend::alpha;
  Sprite sprite = Sprite::glow;
  std::uint32_t image = 0;  // The host's number for the texture of Sprite::image.
  std::uint32_t sides = 3;  // Of Sprite::polygon.
  // Each particle takes one of these, if there are any. `sprite` then says only what their pictures are.
  std::vector<SpriteOption> picks{};
  Facing facing = Facing::camera;
  float intensity = 1;
  float aspect = 1;
  float stretch = 0;
  float tumble = 0;
  bool sort = false;
  Flicker flicker{.amount = 0};
  Flipbook flipbook{};
  std::optional<Trail> trail{};

  // Whether it shows which way it last moved, even at rest.
  bool has_heading() const { return stretch != 0; }
  // What a shader needs of each particle.
  bool needs_seed() const {
    return flicker.amount != 0 || tumble != 0 || sprite == Sprite::smoke || flipbook.random_start ||
           !picks.empty();
  }
  bool needs_age() const {
    return flicker.amount != 0 || tumble != 0 || flipbook.columns * flipbook.rows > 1;
  }

  void describe(Fields& f) {
    static constexpr std::array blends{"alpha", "add"};
    static constexpr std::array facings{"camera", "up"};
    f.title("Look", "How a particle is drawn.");
    f.value("size", size, rule::size, "Its width, in world units.");
    f.value("color", color, rule::color, "Its colour, which multiplies the sprite.");
    f.value("opacity", opacity, rule::share, "Multiplies the alpha of its colour.");
    f.choice("blend", blend, blends,
             "`alpha` covers what is behind, as smoke does. `add` adds light, as fire does.");
    f.choice("sprite", sprite, sprite_choices,
             About("The picture that it is drawn with. With `none`, only its trail is drawn.")
                 .written_as("Sprite"));
    f.whole("image", image, 0, UINT32_MAX, not_in_files);
    f.whole("sides", sides, 3, most_sides, not_in_files);
    f.list("picks", picks, limits::keys);
    f.number("intensity", intensity, {0, 1000}, "Multiplies its light, past white where there is bloom.");
    f.value("rotation", rotation, rule::any_at_birth, "Its angle at birth, in degrees anticlockwise.");
    f.value("spin", spin, rule::any_at_birth, "Degrees a second, anticlockwise.");
    f.number("tumble", tumble, rule::size,
             "Degrees a second in 3D, about an axis of each particle's own, as confetti and leaves turn.");
    f.number("aspect", aspect, {1e-3F, 1000}, "Its height over its width.");
    f.number("stretch", stretch, {0, 60}, "Seconds of travel added to its length, along its velocity.");
    f.choice("facing", facing, facings, "`camera` turns it to the viewer. `up` lays it flat in x and z.");
    f.flag("sort", sort,
           "Whether particles of this type are drawn from far to near, instead of oldest first.");
    f.feature("flicker", flicker, "Brightness that comes and goes.");
    f.feature("flipbook", flipbook, "Cuts an image, text or path sprite into frames.");
    f.object("trail", trail, "A ribbon through its past.");
  }
};

}  // namespace sparkfield
