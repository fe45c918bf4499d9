// The calls of a World that tell it of the screen.
#include "world/world.hpp"

namespace sparkfield {

Status World::set_view(const View& view) {
  const bool is_valid = is_within(view.center, limits::magnitude) &&
                        is_within(view.size, limits::magnitude) && view.size[0] >= 0 && view.size[1] >= 0 &&
                        view.size[2] >= 0;
  if (const Status status = refusal(is_valid); status != Status::ok) return status;
  begin_change();
  simulation_.set_view(view);
  return end_change();
}

Status World::set_pointer(const std::optional<Vec3>& place, bool is_down) {
  const Status status = refusal(is_within(place.value_or(Vec3{}), limits::magnitude));
  if (status != Status::ok) return status;
  simulation_.state.step.pointer = place;
  simulation_.state.step.is_pointer_down = is_down;
  simulation_.publish_step();
  return status;
}

bool World::reads_pointer() const {
  for (const Plays& plays : simulation_.state.effects) {
    if (plays.playing() != 0 && plays.effect->reads_pointer) return true;
  }
  return false;
}

}  // namespace sparkfield
