// The outputs of a look beyond its size and colour: how a particle is turned, shaped and shaded.
#pragma once

#include "compiler/attributes.hpp"
#include "compiler/builder.hpp"

namespace sparkfield {

// One, three or four numbers of each particle.
program::Output put_column(std::size_t column, std::initializer_list<Number> numbers);
inline program::Output put(Attribute attribute, std::initializer_list<Number> numbers) {
  return put_column(static_cast<std::size_t>(attribute), numbers);
}
program::Output put(Attribute attribute, const Number3& vector);

using Turn = std::array<Number, 4>;  // A quaternion.

// Its `turn` in degrees, then its facing, and then the play's placement that starts at a field. A sprite that
// faces the camera has only the first.
Turn whole_turn(Builder& b, Context& context, std::size_t placement, const Number3& degrees);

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
  // Adds each of the attributes from `pivot` on that the look needs.
  void pack(Builder& b, Context& context, const Values& v, EntryPoint& entry) const;

 private:
  // The integral of a rate over a particle's life so far. A rate that is fixed at birth needs no plane.
  struct Sum {
    Slot plane = 0;

    static Sum start(Builder& b, Number rate);
    Number at(Number rate, const Context& context, Number lag) const;
  };
  using Sum3 = std::array<Sum, 3>;

  program::Output floor_of(Builder& b, const Soft& soft, Context& context) const;
  static Number3 sum_of(const Sum3& sums, const Vector& rate, Context& context, Number lag);

  // The step follows the values at birth. What a curve has changed since is added for the picture.
  Number first_rotation_, first_spin_;
  Sum spin_;
  Sum3 turn_{}, scroll_{};
  std::array<Number, 4> ground_{};  // At birth: one that its play leaves behind keeps its floor.
};

}  // namespace sparkfield
