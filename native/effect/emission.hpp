#pragma once

#include "effect/fields.hpp"

namespace sparkfield {

struct Shape {
  enum class Type : std::uint8_t {
    sphere,
    hemisphere,
    cone,
    box,
    disc,
    ring,
    line,
    points,
    mesh,
    fan,
    view,
    path,
    target
  };
  enum class Side : std::uint8_t { inside, top, bottom, left, right };
  enum class Plane : std::uint8_t { xz, xy, yz };
  Type type = Type::sphere;
  Value radius{};
  Value inner_radius{};
  Value angle = 25;
  Value arc = 360;
  Plane plane = Plane::xz;
  Value thickness{};
  Value length = 1;
  Vector size{1, 1, 1};
  Side side = Side::inside;
  float margin = 0;
  float depth = 0;
  bool surface = false;
  bool even = false;
  std::vector<float> points{};  // x, y, z
  std::vector<float> colors{};  // r, g, b, a: none, or one for each point.
  std::optional<std::string> path{};
  Vector offset{};
  Vector rotation{};

  // Whether its particles set off in x and y alone.
  bool is_flat() const { return type >= Type::fan; }

  void describe(Fields& f) {
    static constexpr std::array types{
        Alternative{"sphere", "A ball. Particles set off outward."},
        Alternative{"hemisphere", "The upper half of a ball. Particles set off outward."},
        Alternative{"cone", "Particles set off from a disc, within a cone that opens along +y."},
        Alternative{"box", "A box. Particles set off along +y."},
        Alternative{"disc", "A flat disc in x and z. Particles set off along +y."},
        Alternative{"ring", "A ring in x and z. Particles set off outward."},
        Alternative{"line", "A line along x. Particles set off along +y."},
        Alternative{"points",
                    "A list of places. A burst walks it evenly, a stream picks at random. Particles set off "
                    "along +y."},
        Alternative{"mesh",
                    "The play's `mesh`, as it is posed now, evenly by area. Particles set off along its "
                    "normals, and `inherit` takes its velocity and colour."},
        Alternative{"fan",
                    "A flat cone for 2D: a slice of a disc in x and y that opens along +y. Particles set off "
                    "outward, and `spread` keeps them in its plane."},
        Alternative{"view",
                    "What is on screen, `world.view`, wherever the emitter is. Particles set off every way "
                    "in x and y, or inward from a side, and `spread` keeps them in that plane."},
        Alternative{"path",
                    "The inside of one of the effect's `paths`. Particles set off every way in x and y, or "
                    "outward from its edge."},
        Alternative{
            "target",
            "What the play is `on`, such as a button or some text. Particles set off as from a `path`."},
    };
    static constexpr std::array sides{"inside", "top", "bottom", "left", "right"};
    static constexpr std::array planes{"xz", "xy", "yz"};
    f.title("Shape", "Where particles are born, and which way they set off.");
    f.type(type, types);
    const auto is = [&](auto... any_of) { return f.applies((... || (type == any_of))); };
    if (is(Type::cone, Type::fan)) f.value("angle", angle, rule::half_turn, "Half the opening, in degrees.");
    if (is(Type::sphere, Type::hemisphere, Type::cone, Type::disc, Type::ring, Type::fan)) {
      f.value("radius", radius, rule::size, "Its radius. At 0 it is a point that only gives directions.");
    }
    if (is(Type::sphere, Type::hemisphere, Type::cone, Type::disc, Type::fan)) {
      f.value("innerRadius", inner_radius, rule::size,
              "The radius of a hollow in its middle, at most its own.");
    }
    if (is(Type::cone, Type::disc, Type::ring)) {
      f.value("arc", arc, {0, 360},
              "How much of its circle is used, in degrees from its plane's first axis toward the second.");
      f.choice("plane", plane, planes,
               "The plane of its circle. The third axis takes the place of +y. `xy` faces the camera of a 2D "
               "scene.");
    }
    if (is(Type::path))
      f.text("path", path, rule::name, About("The name of an entry of `paths`.").required());
    if (is(Type::box)) f.vector("size", size, rule::size, "Its width, height and depth.");
    if (is(Type::ring)) f.value("thickness", thickness, rule::size, "The width of its band.");
    if (is(Type::line)) f.value("length", length, rule::size, "Its length.");
    if (is(Type::sphere, Type::hemisphere, Type::cone, Type::box, Type::disc, Type::fan, Type::path,
           Type::target)) {
      f.flag("surface", surface, "Whether particles are born on its surface or rim only.");
    }
    if (is(Type::sphere, Type::hemisphere, Type::ring, Type::line, Type::fan, Type::path, Type::target)) {
      f.flag("even", even, "Whether a burst is spaced evenly instead of at random.");
    }
    if (is(Type::points)) {
      f.table(
          "points", points, 3, rule::any,
          About("The places, each `[x, y, z]`. `sparkfield/points` makes them from text, an image or a mesh.")
              .required());
      f.table("colors", colors, 4, rule::color,
              "A colour for each point, which multiplies the particle's own.");
    }
    if (is(Type::view)) {
      f.choice("side", side, sides, "Whether particles are born all over it, or along one side.");
      f.number("margin", margin, rule::any,
               "How far it reaches past each side. A negative one stays inside.");
      f.number("depth", depth, rule::size, "Adds to its size in z.");
    }
    f.vector("offset", offset, rule::any, "Moves the shape from the emitter.");
    f.vector("rotation", rotation, rule::any, "Turns the shape, in degrees about x, then y, then z.");
  }
};

struct Inherit {
  Value velocity{};
  bool color = false;
  bool size = false;

  void describe(Fields& f) {
    f.title("Inherit", "What a new particle takes from its emitter.");
    f.value("velocity", velocity, {-10, 10}, "The share of the emitter's velocity that is added to its own.");
    f.flag("color", color, "Whether its colour is multiplied by the emitter's colour at that moment.");
    f.flag("size", size, "Whether its size is multiplied by the emitter's size at that moment.");
  }
};

// A stream (`rate`, `per_distance`), bursts of `count` when `on` is set, or a population to `keep`.
struct Emission {
  enum class On : std::uint8_t { stream, birth, death, collision };
  std::string particle{};
  On on = On::stream;
  Value rate{};
  Value per_distance{};
  std::optional<Value> duration{};
  std::optional<Value> keep{};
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
  bool align_to_normal = false;
  Inherit inherit{};

  bool is_timed() const { return !keep && (on == On::stream || on == On::birth); }
  // Only `emit` can fire it.
  bool waits() const { return !keep && on == On::stream && rate.is(0) && per_distance.is(0); }
  bool is_endless() const {
    if (on == On::stream) return keep || !duration;
    return on == On::collision || (on == On::birth && every && repeat == 0);
  }

  void describe(Fields& f) {
    static constexpr std::array forms{
        Alternative{"Stream", "Emits steadily, by time or by distance moved."},
        Alternative{"Burst",
                    "Emits many at once: at the emitter's birth, on a timer, at its death or when it hits "
                    "something."},
        Alternative{"Population",
                    "Keeps a number of particles alive in each play: there from the first frame, and "
                    "replaced as they die. Only the start type can have one."},
    };
    static constexpr std::array events{"stream", "birth", "death", "collision"};
    f.title("Emitter", "A stream, a burst or a standing population of other particles.");
    enum class Form : std::uint8_t { stream, burst, population } form{};
    f.forms(form, forms);
    if (form == Form::burst) on = On::birth;
    f.text("particle", particle, rule::particle_name,
           About("The name of the particle type that is born.").required());
    if (f.applies(form == Form::stream)) {
      f.value("rate", rate, rule::births, About("Particles a second.").marks_form());
      f.value("perDistance", per_distance, rule::births,
              About("Particles for each unit that the emitter moves.").marks_form());
    }
    if (f.applies(form == Form::burst)) {
      f.value("count", count, rule::births, About("Particles in one burst.").required().marks_form());
      f.choice("on", on, events,
               About("The event in the emitter's life that sets it off.").without("stream").marks_form());
      f.value("probability", probability, rule::share, "The chance that each burst happens.");
    }
    if (f.applies(form == Form::population)) {
      f.value("keep", keep, rule::births,
              About("How many. When it falls, the surplus ends at once.").required().marks_form());
    }
    if (f.applies(form != Form::population)) {
      f.value("delay", delay, rule::delay,
              on == On::stream
                  ? About("Seconds from the emitter's birth to the start.")
                  : About("Seconds from the emitter's birth to the first burst. Only on birth."));
    }
    if (f.applies(form == Form::stream)) {
      f.value("duration", duration, rule::duration,
              "Seconds that it runs for. Without it, as long as the emitter lives.");
    }
    if (f.applies(form == Form::burst)) {
      f.value("every", every, {limits::shortest_repeat, limits::magnitude, false},
              "Seconds between bursts. Without it there is one. Only on birth.");
      f.count(
          "repeat", repeat, 1000000,
          "The number of bursts in all, with `every`. Without it they go on as long as the emitter lives.");
    }
    f.value("speed", speed, rule::any, "Their speed at birth, in units a second.");
    f.object("shape", shape, "Where particles are born, and which way they set off.");
    f.vector("direction", direction, rule::direction, "One direction for all, in place of the shape's own.");
    f.value("spread", spread, rule::half_turn,
            "Random scatter about the direction: half its angle, in degrees.");
    f.flag("align", align, "Whether the shape's +y is turned to the emitter's heading.");
    f.flag("alignToNormal", align_to_normal,
           "Whether the shape's +y is turned to the emitter's `surfaceNormal`, such as that of what it hit.");
    f.object("inherit", inherit, "What a new particle takes from its emitter.");
  }
};

}  // namespace sparkfield
