// The optional parts of a look.
#pragma once

#include "effect/fields.hpp"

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
  bool smooth = false;
  std::optional<Value> frame{};

  bool has_cells() const { return columns * rows > 1; }
  float frame_count() const { return static_cast<float>(frames > 0 ? frames : columns * rows); }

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
    f.value("frame", frame, rule::any,
            "The frame to show, from 0, in place of playing through them. After the last comes the first.");
    f.flag("randomStart", random_start, "Whether each particle starts at a frame of its own.");
    f.flag("smooth", smooth, "Whether each frame fades into the next.");
  }
};

struct Erosion {
  Value amount = Value::over_life({0, 1}, {0, 1});
  float across = 3;
  float along = 3;
  float softness = 0.3F;

  void describe(Fields& f) {
    f.title("Erosion", "Noise that eats a sprite, a ribbon or a mesh away, its thin parts first.");
    f.value("amount", amount, rule::share, "From 0, whole, to 1, gone.");
    f.number("across", across, {0, 1000}, "Lumps of noise from left to right, or around a mesh.");
    f.number("along", along, {0, 1000}, "Lumps of noise from top to bottom, or in one tile of a ribbon.");
    f.number("softness", softness, rule::share, "From 0, a sharp edge, to 1, a haze.");
  }
};

struct Light {
  Vector direction{-0.4F, 0.8F, 0.45F};
  Value ambient = 0.4F;
  std::optional<std::string> normal_map{};

  void describe(Fields& f) {
    f.title("Light", "Light from one side. A sprite is lit as a rounded puff.");
    f.vector("direction", direction, rule::direction, "Toward the light, in the world's axes.");
    f.value("ambient", ambient, rule::share, "The brightness of the side that is turned away.");
    f.text("normalMap", normal_map, rule::name,
           "The entry of `images` that holds a sprite's normals, with green up, laid out as its picture is.");
  }
};

struct Shine {
  float intensity = 1;
  float range = 5;

  void describe(Fields& f) {
    f.title("PointLight", "The light that a particle casts, which its colour and its opacity multiply.");
    f.number("intensity", intensity, {0, 1e6F}, "At 1, it shows what is one unit away in full colour.");
    f.number("range", range, {1e-4F, limits::magnitude}, "The distance at which it has faded away.");
  }
};

struct Melt {
  float edge = 0.4F;
  float highlight = 1;
  float refraction = 0.02F;

  void describe(Fields& f) {
    f.title("Surface", "One body that particles melt into where they touch. It is lit from the upper left.");
    f.number("edge", edge, {-1, 1}, "How far its rim turns to white, or below 0 to black.");
    f.number("highlight", highlight, {0, 100}, "The brightness of its gloss.");
    f.number("refraction", refraction, {0, limits::distortion},
             "How far its slopes shift what is seen through it, in shares of the picture's height.");
  }
};

struct Soft {
  Value distance = 0.5F;
  std::optional<Value> floor{};
  float camera = 0;

  void describe(Fields& f) {
    f.title("Soft", "Fading in place of the hard line where a particle cuts into something.");
    f.value("distance", distance, {1e-4F, limits::magnitude},
            "How far in front of the scene, or above the floor, it starts to fade.");
    f.value("floor", floor, rule::any,
            "The height of a floor to fade into, in the play's own space. The host's depth takes its place.");
    f.number("camera", camera, rule::size, "How far from the camera it starts to fade.");
  }
};

}  // namespace sparkfield
