// An effect as plain data. The fields are those of an effect file; docs/effects.md explains each.
#pragma once

#include "effect/collider.hpp"
#include "effect/emission.hpp"
#include "effect/forces.hpp"
#include "effect/look.hpp"

namespace sparkfield {

struct Param {
  std::string name{};
  std::vector<float> value{};  // One number, a vector of three, or a colour of four.

  void describe(Fields& f) {
    f.text("name", name);
    f.table("value", value, 1, {-limits::births, limits::births});
  }
};

// A component or tag that the user has defined on the world, with its values at birth.
struct Attachment {
  std::string name{};
  std::uint32_t size = 0;  // 0 for a tag, 1 for a number, 3 for a vector.
  Vector value{};

  void describe(Fields& f) {
    f.text("name", name);
    f.whole("size", size, 0, 3);
    f.vector("value", value, rule::any_at_birth);
  }
};

struct ParticleType {
  enum class Space : std::uint8_t { world, local };
  std::string name{};
  std::optional<Value> life{};
  std::uint32_t generations = 0;  // 0 where the type does not state it.
  Space space = Space::world;
  std::vector<Force> forces{};
  std::vector<Collider> colliders{};
  std::optional<Look> look{};
  std::vector<Emission> emit{};
  std::vector<Attachment> components{};

  void describe(Fields& f) {
    static constexpr std::array spaces{"world", "local"};
    f.text("name", name);
    if (Value* seconds = f.present("life", life)) f.value("life", *seconds, rule::duration);
    f.whole("generations", generations, 0, limits::generations);
    f.choice("space", space, spaces);
    f.list("forces", forces, limits::forces);
    f.list("colliders", colliders, limits::forces);
    if (Look* visible = f.present("look", look)) f.object("look", *visible);
    f.list("emit", emit, limits::emissions);
    f.list("components", components, limits::custom_components);
  }
};

struct Effect {
  std::string start{};
  std::vector<Param> params{};
  std::vector<ParticleType> particles{};

  void describe(Fields& f) {
    f.text("start", start);
    f.list("params", params, limits::params);
    f.list("particles", particles, limits::particle_types);
  }
};

}  // namespace sparkfield
