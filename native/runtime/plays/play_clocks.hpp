// Each play's own time, which a pause or a time scale makes fall behind the world's.
#pragma once

#include "base/function_ref.hpp"
#include "runtime/tile.hpp"

namespace sparkfield {

class PlayClocks {
 public:
  void resize(std::size_t slots) { clocks_.resize(slots); }
  void start(std::size_t slot, double world_time) { clocks_[slot] = {world_time}; }
  // Sets it back to its start, so that it sees the world's clock as it did the first time. It runs until the
  // next `wind`.
  void rewind(std::size_t slot, double world_time, PlayTable& table);
  // Has one that was just started see the world's clock as if that had begun with it.
  void start_apart(std::size_t slot, PlayTable& table);
  // From the next step on. 0 pauses it.
  void set_rate(std::size_t slot, float rate);

  // Before a step: sets the clock of each of these plays for it.
  void wind(std::span<const std::uint16_t> slots, float dt, PlayTable& table);
  // Gives the programs a play's time.
  void publish(std::size_t slot, double world_time, PlayTable& table) const;

  // The seconds by which it has fallen behind the world's.
  double lost(std::size_t slot) const { return clocks_[slot].lost; }
  // Whether every play's clock keeps the world's pace in this step.
  bool are_in_step() const { return are_in_step_; }
  // Calls `f` for each stretch of a tile whose plays keep one time, with the step as they have it.
  void for_each_stretch(const Tile& tile, const Step& step,
                        FunctionRef<void(const Tile&, const Step&)> f) const;

 private:
  struct OwnClock {
    double began = 0;  // On the world's clock.
    double lost = 0;   // The seconds by which it has fallen behind that since.
    float rate = 1;
  };

  void publish_lost(std::size_t slot, PlayTable& table) const;

  List<OwnClock> clocks_;  // By slot.
  bool are_in_step_ = true;
  bool keep_world_time_ = true;  // No play's clock differs, or ever has.
};

}  // namespace sparkfield
