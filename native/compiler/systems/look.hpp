// A size or a colour is a product of factors, and each is worked out where its rate makes it cheapest.
#pragma once

#include "compiler/systems/instance_attributes.hpp"
#include "compiler/systems/pixel.hpp"

namespace sparkfield {

struct Appearance {
  Number size = 1;
  Color color{1, 1, 1, 1};
};

// The part of a size and a colour that is the same for all particles of a type, as a function of the phase of
// life or of the place along a strip. A shader works it out, so that it costs the CPU nothing.
struct Shading {
  Appearance appearance;  // The one plane that it loads is the phase.
  Curves samples;
};

// What a look leaves to its shaders. All are values of the kind's graph.
struct ShaderWork {
  Shading over_life{};
  std::optional<Shading> along_strip{};
  // These may differ by pixel.
  Color color{1, 1, 1, 1};
  std::optional<Number> intensity{};
  Number3 distortion{};

  Number frame{};    // The flipbook's own.
  Number sprites{};  // How many its pick has.
  // Where the particle's play is drawn.
  struct Play {
    Number3 origin;
    Turn turn;
    Number scale;
  } play{};
  Context* pixel = nullptr;  // The particle as it is drawn, with the names of a pixel. Null for lines.
};

// As RGBA bytes.
Bits pack_color(const Color& color);
Color unpack_color(Bits bytes);
// See Context::tint.
inline Truth is_tinted(Bits tint) { return ~equal(to_float(tint), 0); }

class LookPlan {
 public:
  enum Place : std::uint8_t {
    at_birth = 1,   // Fixed for each particle: stored once.
    in_pack = 2,    // Whatever else differs among particles: every frame.
    in_shader = 4,  // The same for all at one phase of life.
    in_pixel = 8,   // It reads a name of the pixel. The CPU takes it at the sprite's middle.
  };

  // Sorts the factors of the kind's look, and gives it the components that they need.
  LookPlan(Builder& b, Context& newborn);

  // The product of the factors in some places, after `start`.
  Appearance product(Context& context, std::uint8_t places, Appearance start = {}) const;
  // The stored size and colour, times the factors in some other places.
  Appearance whole(const Builder& b, Context& context, Builder::Reader read = Builder::own_planes,
                   std::uint8_t places = in_pack | in_shader | in_pixel) const;
  // `context` is the particle as it is drawn, and `pixel` the same at any pixel. That must outlive the
  // result.
  ShaderWork shader_work(Builder& b, Context& context, Context& pixel) const;
  // White, and of size 1, all through life.
  static Shading plain_shading(const Builder& b) { return LookPlan().shade(Context(b.scope), b.kind.graph); }
  bool has_color(Place place) const { return (color_places_ & place) != 0; }
  bool has_size(Place place) const { return (size_places_ & place) != 0; }

  InstanceAttributes attributes;
  Shading over_life;
  std::optional<Shading> along_strip;

 private:
  enum class Role : std::uint8_t { size, color, opacity };
  struct Factor {
    const Value* value;
    Role role;
    Place place;
  };

  static Term::Type type_of(Role role) {
    return role == Role::color ? Term::Type::color : Term::Type::number;
  }

  static Term factor_of(Context& context, const Value& value, Role role);

  LookPlan() = default;
  void add(const Value& value, Role role, FunctionRef<Place(const Value&, Role)> place_of);
  Appearance multiply(Context& context, std::uint8_t places, Appearance start) const;
  Shading shade(Context context, const program::Graph& graph) const;
  static Shading shade_strip(const Builder& b, const Trail& trail);

  List<Factor> factors_;
  std::uint8_t size_places_ = 0;
  std::uint8_t color_places_ = 0;
};

}  // namespace sparkfield
