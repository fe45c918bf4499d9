// What a value or a formula can know of the particle that it is worked out for.
#pragma once

#include <functional>
#include <string_view>

#include "effect/term.hpp"
#include "format/check.hpp"

namespace sparkfield {

// A variable that `emit` can set, in all the types that have one of its name and size.
struct EmitVariable {
  std::string_view name;
  std::uint8_t size;

  bool operator==(const EmitVariable&) const = default;
};

// What all the recording of one effect shares.
struct EffectScope {
  const Effect& effect;
  const EffectFacts& facts;
  Result<bool> outcome{};         // The first mistake in a formula.
  std::size_t formula_nodes = 0;  // Recorded so far.
  List<EmitVariable> emit_variables{};
  bool reads_pointer = false;
  bool reads_target = false;
};

// Something that a formula can name.
struct Name {
  std::string_view text;
  Term value{};
  const Rule* bounds = nullptr;   // Null if it cannot be set.
  const char* absence = nullptr;  // Why it has no meaning here, if it has none.
};

// Positions and directions are in the play's own space, and angles in degrees.
class Context {
 public:
  enum BuiltIn : std::uint8_t {
    age,
    life,
    progress,
    position,
    velocity,
    speed,
    rotation,
    spin,
    index,
    count,
    time,
    dt,
    view_center,
    view_size,
    pointer,
    has_pointer,
    pointer_down,
    surface_normal,
    // These have a meaning only where there is a pixel.
    uv,
    normal,
    to_camera,
    pixel_position,
    screen_uv,
    first_variable
  };

  // All is 0 to begin with.
  explicit Context(EffectScope& scope);

  Term& operator[](BuiltIn name) { return names[name].value; }
  const Term& operator[](BuiltIn name) const { return names[name].value; }
  void set_velocity(const Number3& local);

  // Each of these records the value, of whatever form.
  Number number(const Value& value);
  Number3 vector(const Vector& entries);
  // A formula may give a pair, since z counts for nothing.
  Number3 flat_vector(const Vector& entries);
  Color color(const Value& value);
  // Leaves out the value's `times`.
  Term own_part(const Value& value, Term::Type type);
  // A variable's value at birth. A formula alone has the type of its result.
  Term initial(const Variable& variable);

  // A number in [0, 1), always the same for one particle and salt.
  Number draw(Bits salt) const;

  EffectScope* scope;
  List<Name> names;  // The variables come last, and hide the others.
  Bits key = 0U;     // The root of its random draws.
  Bits tint = 0U;    // The colour that `emit` gave it, as bytes. 0 is none.
  const char* why_no_chance = nullptr;
  const char* why_no_params = nullptr;
  const char* why_no_neighbors = "only `step` and the forces of a type that has \"neighbors\" feel others";
  Neighbors* neighbors = nullptr;
  Bits seed = 0U;  // The world's.
  // Gives one number of the parameters, counted through them all.
  std::function<Number(std::size_t)> param;
  // Gives an entry of a parameter that is a list, by the parameter's place.
  std::function<Number(std::size_t, Number)> list_entry;
  // Gives the colour of an image at a `uv`, by the image's place.
  std::function<Color(std::size_t, Number, Number)> sample;
  // Gives the place that is a share of the way along a path, by its place, or with none round the play's
  // target.
  std::function<Number3(Context&, std::optional<std::size_t>, Number)> along;
  // Gives every curve the same shape, so that looks share their shaders.
  bool pads_curves = false;

 private:
  Term lower(const Value& value, Term::Type type);
  Term follow_curve(const Value& curve, Term::Type type);
  Number literal(const float& number) const;
};

// What a formula gives is held so: NaN and infinity count as 0, and all stays within the bounds.
Term hold_within(Term term, float min, float max);

}  // namespace sparkfield
