#include "systems/drift.hpp"

#include "math/decay.hpp"

namespace sparkfield {

Drift Drift::over(float dt, const LinearSums& sums) {
  const Decay d = decay(sums[3].number * dt);
  Drift drift{d.kept.first(), d.first.first() * dt, dt};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    drift.gain[axis] = sums[axis].number * drift.reach;
    drift.fall[axis] = sums[axis].number * (d.second.first() * (dt * dt));
  }
  return drift;
}

Drift Drift::then(const Drift& next) const {
  Drift both{kept * next.kept, reach + kept * next.reach, seconds + next.seconds};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    both.gain[axis] = gain[axis] * next.kept + next.gain[axis];
    both.fall[axis] = fall[axis] + gain[axis] * next.reach + next.fall[axis];
  }
  return both;
}

Drift Drift::inverse() const {
  Drift back{1 / kept, -reach / kept, -seconds};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    back.gain[axis] = -gain[axis] / kept;
    back.fall[axis] = -gain[axis] * back.reach - fall[axis];
  }
  return back;
}

// An axis at a time, so that the constants stay in registers.
void Drift::apply(std::size_t count, Planes3 position, Planes3 velocity) const {
  const Float4 keeps = kept;
  const Float4 reaches = reach;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    float* const p = position[axis];
    float* const v = velocity[axis];
    const Float4 gains = gain[axis] + flush;
    const Float4 falls = fall[axis];
    each_vector(count, [&](std::size_t i) {
      const Float4 speed = load(v + i);
      store(p + i, load(p + i) + (speed * reaches + falls));
      store(v + i, speed * keeps + gains - flush);
    });
  }
}

}  // namespace sparkfield
