#pragma once

#include "effect/fields.hpp"

namespace sparkfield {

// Where particles are born, and which way they set off.
struct Shape {
  enum class Type : std::uint8_t { sphere, hemisphere, cone, box, disc, ring, line, points };
  Type type = Type::sphere;
  Value radius{};
  Value angle = 25;
  Value thickness{};
  Value length = 1;
  Vector size{1, 1, 1};
  bool surface = false;
  bool even = false;
  std::vector<float> points{};  // x, y, z
  std::vector<float> colors{};  // r, g, b, a: none, or one for each point.
  Vector offset{};
  Vector rotation{};

  void describe(Fields& f) {
    static constexpr std::array types{"sphere", "hemisphere", "cone", "box",
                                      "disc",   "ring",       "line", "points"};
    f.choice("type", type, types);
    f.value("radius", radius, rule::size);
    f.value("angle", angle, rule::half_turn);
    f.value("thickness", thickness, rule::size);
    f.value("length", length, rule::size);
    f.vector("size", size, rule::size);
    f.flag("surface", surface);
    f.flag("even", even);
    f.table("points", points, 3, rule::any);
    f.table("colors", colors, 4, rule::share);
    f.vector("offset", offset, rule::any);
    f.vector("rotation", rotation, rule::any);
  }
};

struct Inherit {
  Value velocity{};
  bool color = false;

  void describe(Fields& f) {
    f.value("velocity", velocity, {-10, 10});
    f.flag("color", color);
  }
};

// A stream (`rate`, `per_distance`), or bursts of `count` when `on` is set.
struct Emission {
  enum class On : std::uint8_t { stream, birth, death, collision };
  std::string particle{};
  On on = On::stream;
  Value rate{};
  Value per_distance{};
  std::optional<Value> duration{};
  Value count{};
  Value probability = 1;
  Value delay{};
  std::optional<Value> every{};
  std::uint32_t repeat = 0;  // Bursts in all, with `every`; 0 is without end.
  Shape shape{};
  Value speed{};
  std::optional<Vector> direction{};
  Value spread{};
  bool align = false;
  Inherit inherit{};

  bool is_timed() const { return on == On::stream || on == On::birth; }
  bool is_endless() const {
    if (on == On::stream) return !duration;
    return on == On::collision || (on == On::birth && every && repeat == 0);
  }

  void describe(Fields& f) {
    static constexpr std::array events{"stream", "birth", "death", "collision"};
    f.text("particle", particle);
    f.choice("on", on, events);
    f.value("rate", rate, rule::births);
    f.value("perDistance", per_distance, rule::births);
    if (Value* time = f.present("duration", duration)) f.value("duration", *time, rule::duration);
    f.value("count", count, rule::births);
    f.value("probability", probability, rule::share);
    f.value("delay", delay, rule::delay);
    if (Value* time = f.present("every", every)) {
      f.value("every", *time, {limits::shortest_repeat, limits::magnitude, false});
    }
    f.whole("repeat", repeat, 0, 1000000);
    f.object("shape", shape);
    f.value("speed", speed, rule::any);
    if (Vector* way = f.present("direction", direction)) f.vector("direction", *way, rule::any);
    f.value("spread", spread, rule::half_turn);
    f.flag("align", align);
    f.object("inherit", inherit);
  }
};

}  // namespace sparkfield
