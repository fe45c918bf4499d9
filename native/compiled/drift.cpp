#include "compiled/drift.hpp"

namespace sparkfield {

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

}  // namespace sparkfield
