// What a force works with. Each file in forces/ defines `act` for one description.
#pragma once

#include "systems/drift.hpp"
#include "systems/tile.hpp"

namespace sparkfield {

// The sum of the linear forces: dv/dt = acceleration - drag * v.
class LinearTerms {
 public:
  explicit LinearTerms(std::size_t count) : count_(count) {}

  // Adds `vector * times` to the acceleration.
  void accelerate(const Lanes3& vector, Lanes times) {
    for (std::size_t axis = 0; axis < 3; ++axis) add(axis, vector[axis], times);
  }
  void damp(Lanes rate) { add(3, rate, 1); }

  Lanes acceleration(std::size_t axis) const { return sums[axis]; }
  Lanes drag() const { return sums[3]; }
  bool varies() const { return sums[0].varies() || sums[1].varies() || sums[2].varies() || sums[3].varies(); }

  LinearSums sums{};

 private:
  void add(std::size_t term, Lanes a, Lanes b) {
    if (a.is(0)) return;
    Lanes& sum = sums[term];
    const bool varies = a.varies() || b.varies() || sum.varies();
    sum = varies ? multiply_add(planes_[term], count_, a, b, sum) : a.number * b.number + sum.number;
  }

  std::size_t count_;
  std::array<float*, 4> planes_{Scratch::take(), Scratch::take(), Scratch::take(), Scratch::take()};
};

// A linear force adds to `terms`. The others change the tile's velocity, which like its position is
// in the play's frame for the time. The caller holds a Scratch.
template <class Description>
void act(const Description& force, Tile& tile, LinearTerms& terms);

// `start` is where the particles stood before they moved.
void collide(const Collider& collider, Tile& tile, const Planes3& start);

}  // namespace sparkfield
