// The outputs of a look beyond its size and colour: how a particle is turned, shaped and shaded.
#pragma once

#include "compiler/attributes.hpp"
#include "compiler/systems/tumble.hpp"

namespace sparkfield {

// One, three or four numbers of each particle.
program::Output put_column(std::size_t column, std::initializer_list<Number> numbers);
inline program::Output put(Attribute attribute, std::initializer_list<Number> numbers) {
  return put_column(static_cast<std::size_t>(attribute), numbers);
}
program::Output put(Attribute attribute, const Number3& vector);

class InstanceAttributes {
 public:
  // As the attributes of those names, but `turn` is in degrees.
  struct Values {
    Number3 pivot, scale, turn, scroll;
    Number blend, erosion, intensity, stretch;
  };

  InstanceAttributes() = default;
  // Has the kind's step sum the rates that change, so it comes before that is recorded.
  InstanceAttributes(Builder& b, Context& newborn);

  // These take a particle as it was `lag` before the end of the step. The first gives radians.
  Number rotation(const Look& look, Context& context, Number stored, Number lag) const;
  Values values(const Look& look, Context& context, Number lag) const;
  // Its `turn` in degrees, then its facing, the play's placement that starts at a field, and its tumble. A
  // sprite that faces the camera has only the first and the last.
  Turn whole_turn(Builder& b, Context& context, std::size_t placement, const Number3& degrees,
                  Number lag) const;
  // Adds each of the attributes from `pivot` on that the look needs.
  void pack(Builder& b, Context& context, const Values& v, Number lag, EntryPoint& entry) const;

 private:
  using Sum3 = std::array<Sum, 3>;

  Turn orientation(Builder& b, Context& context, std::size_t placement) const;
  program::Output floor_of(Builder& b, const Soft& soft, Context& context) const;
  static Number3 sum_of(const Sum3& sums, const Vector& rate, Context& context, Number lag);

  // The step follows the values at birth. What a curve has changed since is added for the picture.
  Number first_rotation_, first_spin_;
  Sum spin_;
  Sum3 turn_{}, scroll_{};
  Tumble tumble_;
  // At birth: one that its play leaves behind keeps its floor and its turn.
  std::array<Number, 4> ground_{};
  std::optional<Turn> play_turn_;
};

}  // namespace sparkfield
