// Takes plays, and the parameters that their colliders read, to their targets. Its work follows the plays
// that move.
#pragma once

#include "runtime/plays/play_table.hpp"

namespace sparkfield {

// A play's target is the placement that it is shown at, so all but the deadlines is in the table.
class PlayMotion {
 public:
  // The list is the effect's, and must outlive this.
  explicit PlayMotion(std::span<const std::uint16_t> eased_params) : eased_params_(eased_params) {}

  // Has a new play stand as if it had always been there, with the parameters that it has.
  void place(std::size_t slot, const Pose& pose, PlayTable& table);
  // Changes some fields of the target.
  void aim(std::size_t slot, std::size_t first_field, std::span<const float> values, PlayTable& table);
  // Takes it to its target's origin at once, with no path there.
  void jump(std::size_t slot, PlayTable& table);
  // Follows a change to these numbers of its parameters.
  void ease_params(std::size_t slot, std::size_t first, std::size_t count, PlayTable& table);
  // Before its slot is freed.
  void forget(std::size_t slot);

  // Plays are to reach their targets in `seconds`: those that have a new one, or with `for_all` any.
  void set_deadlines(double seconds, bool for_all);
  // Takes each play as far as it goes in `seconds` of wall time. Steps do not line up with a display's
  // frames, and may run ahead of the last target given. So plays keep a clock of their own, which falls
  // behind by just enough to stay on the known path. Steady motion then stays steady.
  void approach_targets(double seconds, PlayTable& table);
  // Records that the step's particles have caught up with their plays.
  void settle(PlayTable& table);

  bool has_jumped() const { return has_jumped_; }  // Any play, since the last step.

 private:
  void set_off(std::size_t slot, PlayTable& table);
  // These set the present values to the targets, and the old to the present.
  void arrive(std::span<const std::uint16_t> slots, PlayTable& table) const;
  void catch_up(std::span<const std::uint16_t> slots, PlayTable& table) const;

  std::span<const std::uint16_t> eased_params_;
  // By slot: the wall time in which it is to get there. Negative until the call that moves the clock says.
  List<double> deadlines_;
  enum class Listing : std::uint8_t { absent, moving, freed };
  List<Listing> listings_;  // In `movers_`.
  List<std::uint16_t> movers_;
  List<std::uint16_t> arrivals_;  // Room to work in.
  bool has_jumped_ = false;
};

}  // namespace sparkfield
