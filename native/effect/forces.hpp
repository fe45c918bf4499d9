// What moves a particle. Each of these has its system in systems/forces/.
#pragma once

#include "effect/fields.hpp"

namespace sparkfield {

// When a force acts within a step, as bits.
enum Stage : std::uint8_t {
  linear = 1,     // Adds terms to dv/dt = a - k v, which motion solves exactly. In world axes.
  kick = 2,       // Changes the velocity before motion. In the play's frame.
  constrain = 4,  // Corrects position or velocity after motion. In the play's frame.
};

struct Gravity {
  static constexpr const char* type = "gravity";
  static constexpr std::uint8_t stages = linear;
  Vector acceleration{0, -9.8F, 0};

  void describe(Fields& f) { f.vector("acceleration", acceleration, rule::any); }
};

struct Drag {
  static constexpr const char* type = "drag";
  static constexpr std::uint8_t stages = linear;
  Value rate = 1;

  void describe(Fields& f) { f.value("rate", rate, rule::size); }
};

struct Wind {
  static constexpr const char* type = "wind";
  static constexpr std::uint8_t stages = linear;
  Vector velocity{};
  Value rate = 1;

  void describe(Fields& f) {
    f.vector("velocity", velocity, rule::any);
    f.value("rate", rate, rule::size);
  }
};

struct Vortex {
  static constexpr const char* type = "vortex";
  static constexpr std::uint8_t stages = kick;
  Vector center{};
  Vector axis{0, 1, 0};
  Value pull{};
  Value swirl{};
  Value lift{};
  Value falloff{};

  void describe(Fields& f) {
    f.vector("center", center, rule::any);
    f.vector("axis", axis, rule::any);
    f.value("pull", pull, rule::any);
    f.value("swirl", swirl, rule::any);
    f.value("lift", lift, rule::any);
    f.value("falloff", falloff, rule::size);
  }
};

struct Turbulence {
  static constexpr const char* type = "turbulence";
  static constexpr std::uint8_t stages = kick;
  Value strength = 1;
  Value size = 1;
  float speed = 0.5F;

  void describe(Fields& f) {
    f.value("strength", strength, rule::any);
    f.value("size", size, {1e-3F, limits::magnitude});
    f.number("speed", speed, rule::size);
  }
};

struct Attractor {
  static constexpr const char* type = "attractor";
  static constexpr std::uint8_t stages = kick;
  Vector center{};
  Value strength = 1;
  Value falloff{};
  Value radius{};
  Value kill_radius{};

  void describe(Fields& f) {
    f.vector("center", center, rule::any);
    f.value("strength", strength, rule::any);
    f.value("falloff", falloff, rule::size);
    f.value("radius", radius, rule::size);
    f.value("killRadius", kill_radius, rule::size);
  }
};

struct Spring {
  static constexpr const char* type = "spring";
  static constexpr std::uint8_t stages = kick;
  Value stiffness = 10;
  Value damping = 2;
  std::optional<Vector> home{};  // Where each particle was born, if absent.

  void describe(Fields& f) {
    f.value("stiffness", stiffness, rule::size);
    f.value("damping", damping, rule::size);
    if (Vector* point = f.present("home", home)) f.vector("home", *point, rule::any);
  }
};

struct SpeedLimit {
  static constexpr const char* type = "speedLimit";
  static constexpr std::uint8_t stages = kick | constrain;
  Value speed = 1;

  void describe(Fields& f) { f.value("speed", speed, rule::size); }
};

using Force = std::variant<Gravity, Drag, Wind, Vortex, Turbulence, Attractor, Spring, SpeedLimit>;

}  // namespace sparkfield
