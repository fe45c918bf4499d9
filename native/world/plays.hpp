#pragma once

#include "math/function_ref.hpp"
#include "math/vectors.hpp"
#include "systems/coasting.hpp"
#include "systems/litter.hpp"
#include "world/compiled_effect.hpp"
#include "world/morph.hpp"

namespace sparkfield {

// Names a play, and never a later one that takes its place. 0 names none. It fits in a double.
// From the top, it holds a serial number, the place of the play's effect, and the play's slot.
using PlayId = std::uint64_t;
inline constexpr std::uint32_t most_play_serials = (1U << 27U) - 1;
inline std::size_t effect_of(PlayId id) { return (id >> 16U) % limits::effects; }
inline std::size_t slot_of(PlayId id) { return id & 0xffffU; }

// The fields of a placement, in the order of the play table.
using Pose = std::array<float, field::placement_size>;

// The room that a play's visible particles took when they were last measured.
struct Extent {
  Box bounds{};
  Box reach{};  // All that they can draw on while the measure lasts.
  Pose pose{};
  double time = 0;
  float lasts = -1;  // Seconds. Negative once the play has changed in a way that the measure did not foresee.
  std::uint32_t live = 0;
};

struct Play {
  PlayId id = 0;
  double began = 0;  // On the world's clock.
  std::uint32_t live = 0;
  std::uint32_t endless = 0;  // Of the live.
  std::uint32_t refills = 0;  // Of its populations.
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
  float rate = 1;   // Of its clock, from the next step on. 0 pauses it.
  double lost = 0;  // The seconds by which its clock has fallen behind the world's.
  bool is_hidden = false;
  bool is_left_out = false;  // Of what is being packed, read or measured.
  Extent extent{};

  // Whether its particles of a kind have been counted off, and only wait for a sweep.
  bool has_ended(bool is_kind_endless) const { return cleared || (stopped && is_kind_endless); }
};

// One that was asked for before the play had a particle to send.
struct WaitingMorph {
  PlayId play;
  std::shared_ptr<const Morph> morph;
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

  // Before a step: sets each play's clock for it. Says whether `has_own_clocks` changed.
  bool wind_clocks(float dt);
  void set_rate(std::size_t slot, float rate);
  bool has_own_clocks() const { return has_own_clocks_; }
  // Calls `f` for each stretch of a tile whose plays keep one time, with the step as they have it.
  void for_each_clock(const Tile& tile, const Step& step,
                      FunctionRef<void(const Tile&, const Step&)> f) const;

  // `events` has a bit for each Event::Type. Says whether a kind got its first listener or lost its last.
  bool listen(std::size_t slot, std::size_t particle, std::uint8_t events);
  std::uint8_t heard(std::size_t slot, const Kind& kind) const {
    const std::size_t place = slot * effect->kinds.size() + kind.index;
    return place < heard_.size() ? heard_[place] : 0;
  }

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
  bool is_morphing = false;
  List<WaitingMorph> waiting_morphs;
  std::size_t left_out = 0;  // How many plays are.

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
  List<std::uint8_t> heard_;  // By slot and kind, as far as any play has a listener.
  bool has_own_clocks_ = false;
  bool keeps_world_time_ = true;  // No play's clock differs, or ever has.
};

}  // namespace sparkfield
