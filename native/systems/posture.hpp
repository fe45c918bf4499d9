// The outputs of a look beyond its size and colour: how a particle is turned, shaped and shaded.
#pragma once

#include "effect/attribute.hpp"
#include "systems/recorder.hpp"

namespace sparkfield {

// One, three or four numbers of each particle.
program::Output put(Attribute attribute, std::initializer_list<Number> numbers);
program::Output put(Attribute attribute, const Number3& vector);

class Posture {
 public:
  Posture() = default;
  // Has the kind's step sum the rates that change, so it comes before that is recorded.
  Posture(Recorder& r, Subject& newborn);

  // These take a particle as it was `lag` before the end of the step. The first gives radians.
  Number rotation(const Look& look, Subject& subject, Number stored, Number lag) const;
  // Adds each of the attributes from `pivot` on that the look needs.
  void pack(Recorder& r, Subject& subject, Number lag, Job& job) const;

 private:
  // The integral of a rate over a particle's life so far. A rate that is fixed at birth needs no plane.
  struct Sum {
    Slot plane = 0;

    static Sum start(Recorder& r, Number rate);
    Number at(Number rate, const Subject& subject, Number lag) const;
  };
  using Sum3 = std::array<Sum, 3>;

  static Number3 sum_of(const Sum3& sums, const Vector& rate, Subject& subject, Number lag);

  // The step follows the values at birth. What a curve has changed since is added for the picture.
  Number first_rotation_, first_spin_;
  Sum spin_;
  Sum3 turn_{}, scroll_{};
};

}  // namespace sparkfield
