#pragma once

#include "systems/coasting.hpp"
#include "systems/litter.hpp"
#include "world/compiled_effect.hpp"

namespace sparkfield {

// Names a play, and never a later one that takes its place. 0 names none. It fits in a double.
// From the top, it holds a serial number, the place of the play's effect, and the play's slot.
using PlayId = std::uint64_t;
inline constexpr std::uint32_t most_play_serials = (1U << 27U) - 1;
inline std::size_t effect_of(PlayId id) { return (id >> 16U) % limits::effects; }
inline std::size_t slot_of(PlayId id) { return id & 0xffffU; }

// The fields of a placement, in the order of the play table.
using Pose = std::array<float, field::placement_size>;

struct Play {
  PlayId id = 0;
  double began = 0;  // On the world's clock.
  std::uint32_t live = 0;
  std::uint32_t endless = 0;  // Of the live.
  bool stopped = false;
  bool cleared = false;
  bool finished = false;
  std::uint16_t place = 0;  // Among the slots taken.
  Pose target{};            // Where it is moving, turning and growing to.
  // The wall time in which it is to get there. Negative until the call that moves the clock says.
  double deadline = 0;
  // While the room of a full world is shared out.
  double demand = 0;
  std::uint32_t quota = 0;

  // Whether its particles of a kind have been counted off, and only wait for a sweep.
  bool has_ended(bool is_kind_endless) const { return cleared || (stopped && is_kind_endless); }
};

// All the plays of one effect in one world. They share kinds, and so runs and draw calls; a particle
// knows its play by a 16-bit slot.
class Plays {
 public:
  Plays() = default;
  Plays(std::shared_ptr<const CompiledEffect> compiled, std::uint32_t capacity);

  std::size_t playing() const { return playing_; }
  // A finished play keeps its slot for as long as some stored particle names it.
  std::size_t slots_taken() const { return taken_.size(); }
  std::span<const std::uint16_t> taken() const { return taken_; }
  // Gives the new play's slot, with the effect's parameters.
  std::size_t open(std::uint32_t serial, std::size_t effect_place);
  void finish(std::size_t slot);
  void release(std::size_t slot);
  std::size_t bytes() const { return slots.size() * (sizeof(Play) + table.field_count() * sizeof(float)); }

  void set(std::size_t slot, std::size_t first_field, std::span<const float> values);
  void set_param(std::size_t slot, std::size_t param, std::span<const float> value);
  Pose pose(std::size_t slot, std::size_t first_field = 0) const;
  // Gives the programs the clock and the weather.
  void publish(const Step& step);
  void publish(const Step& step, std::size_t slot);

  // Changes some fields of the target.
  void aim(std::size_t slot, std::size_t first_field, std::span<const float> values);
  // Plays are to reach their targets in `seconds`: those that have a new one, or with `for_all` any.
  void set_deadlines(double seconds, bool for_all);
  // Takes each play as far as it goes in `seconds` of wall time. Steps do not line up with a display's
  // frames, and may run ahead of the last target given. So plays keep a clock of their own, which falls
  // behind by just enough to stay on the known path. Steady motion then stays steady.
  void approach_targets(double seconds);
  // Records that the step's particles have caught up with their plays.
  void settle();
  // Has a new play stand as if it had always been at its target.
  void arrive(std::size_t slot);

  std::shared_ptr<const CompiledEffect> effect;  // Null while this is unused.
  List<Play> slots;
  PlayTable table;
  Orders orders;
  List<Coasting> coasting;  // By kind.
  bool has_jumped = false;  // Since the last step.
  bool needs_sweep = false;

 private:
  void put(std::size_t field, std::size_t slot, float value) {
    table.set(field, slot, value, slots_taken() == 1);
  }
  void settle(std::size_t slot);

  List<std::uint16_t> taken_;
  // A heap with the lowest first, so that `slots` can shrink. It may name slots past the end,
  // but is empty whenever all before the end are taken.
  List<std::uint16_t> free_;
  std::size_t playing_ = 0;
};

}  // namespace sparkfield
