// A size or a colour is a product of factors, and each is worked out where its rate makes it cheapest.
#pragma once

#include "systems/posture.hpp"

namespace sparkfield {

struct Appearance {
  Number size = 1;
  Color color{1, 1, 1, 1};
};

// As RGBA bytes.
Bits pack_color(const Color& color);
Color unpack_color(Bits bytes);

class LookPlan {
 public:
  enum Place : std::uint8_t {
    at_birth = 1,   // Fixed for each particle: stored once.
    in_pack = 2,    // Whatever else differs among particles: every frame.
    in_shader = 4,  // The same for all at one phase of life.
  };

  // Sorts the factors of the kind's look, and gives it the components and shading that they need.
  LookPlan(Recorder& r, Subject& newborn);

  // The product of the factors in some places, after `start`.
  Appearance product(Subject& subject, std::uint8_t places, Appearance start = {}) const;
  // The stored size and colour, times the factors in some other places.
  Appearance whole(const Recorder& r, Subject& subject, Recorder::Reader read = Recorder::own_planes,
                   std::uint8_t places = in_pack | in_shader) const;
  // White, and of size 1, all through life.
  static std::unique_ptr<Shading> plain_shading(const Recorder& r) {
    return LookPlan().shade(Subject(r.scope), r.kind.script);
  }
  bool has_color(Place place) const { return (color_places_ & place) != 0; }
  bool has_size(Place place) const { return (size_places_ & place) != 0; }

  Posture posture;

 private:
  enum class Role : std::uint8_t { size, color, opacity };
  struct Factor {
    const Value* value;
    Role role;
    Place place;
  };

  LookPlan() = default;
  void add(const Value& value, Role role, FunctionRef<Place(const Value&, Term::Type)> place_of);
  std::unique_ptr<Shading> shade(Subject subject, const Script& script) const;
  static std::unique_ptr<Shading> shade_trail(const Recorder& r, const Trail& trail);

  List<Factor> factors_;
  std::uint8_t size_places_ = 0;
  std::uint8_t color_places_ = 0;
};

}  // namespace sparkfield
