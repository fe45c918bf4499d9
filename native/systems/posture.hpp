// The outputs of a look beyond its size and colour: how a particle is turned, shaped and shaded.
#pragma once

#include "effect/attribute.hpp"
#include "systems/recorder.hpp"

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
Turn whole_turn(Recorder& r, Subject& subject, std::size_t placement, const Number3& degrees);

class Posture {
 public:
  // As the attributes of those names, but `turn` is in degrees.
  struct Values {
    Number3 pivot, scale, turn, scroll;
    Number blend, erosion, intensity, stretch;
  };

  Posture() = default;
  // Has the kind's step sum the rates that change, so it comes before that is recorded.
  Posture(Recorder& r, Subject& newborn);

  // These take a particle as it was `lag` before the end of the step. The first gives radians.
  Number rotation(const Look& look, Subject& subject, Number stored, Number lag) const;
  Values values(const Look& look, Subject& subject, Number lag) const;
  // Adds each of the attributes from `pivot` on that the look needs.
  void pack(Recorder& r, Subject& subject, const Values& v, Job& job) const;

 private:
  // The integral of a rate over a particle's life so far. A rate that is fixed at birth needs no plane.
  struct Sum {
    Slot plane = 0;

    static Sum start(Recorder& r, Number rate);
    Number at(Number rate, const Subject& subject, Number lag) const;
  };
  using Sum3 = std::array<Sum, 3>;

  program::Output floor_of(Recorder& r, const Soft& soft, Subject& subject) const;
  static Number3 sum_of(const Sum3& sums, const Vector& rate, Subject& subject, Number lag);

  // The step follows the values at birth. What a curve has changed since is added for the picture.
  Number first_rotation_, first_spin_;
  Sum spin_;
  Sum3 turn_{}, scroll_{};
  std::array<Number, 4> ground_{};  // At birth: one that its play leaves behind keeps its floor.
};

}  // namespace sparkfield
