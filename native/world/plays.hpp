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

struct Play {
  PlayId id = 0;
  std::uint32_t live = 0;
  bool stopped = false;
  Vec3 target{};  // Where it is moving to.
};

// All the plays of one effect in one world. They share kinds, and so runs and draw calls; a particle
// knows its play by a 16-bit slot.
class Plays {
 public:
  Plays() = default;
  Plays(std::shared_ptr<const CompiledEffect> compiled, std::uint32_t capacity);

  std::size_t count() const { return slots.size() - free_.size(); }
  // Gives the new play's slot, with the effect's parameters.
  std::size_t open(std::uint32_t serial, std::size_t effect_place);
  void close(std::size_t slot);
  std::size_t bytes() const { return slots.size() * (sizeof(Play) + table.field_count() * sizeof(float)); }

  void set(std::size_t slot, std::size_t first_field, std::span<const float> values);
  void set_param(std::size_t slot, std::size_t param, std::span<const float> value);
  Vec3 get3(std::size_t slot, std::size_t first_field) const;
  // Takes each play its share of the way to its target.
  void approach_targets(std::uint32_t steps_left);
  // Records that the carried particles have caught up with their plays.
  void settle(std::size_t slot);
  void settle_all(bool arrived);
  void swap_frames(std::size_t slot);

  std::shared_ptr<const CompiledEffect> effect;  // Null while this is unused.
  std::vector<Play> slots;
  PlayTable table;
  Orders orders;
  std::vector<Coasting> coasting;  // By kind.
  bool has_moved = false;          // Whether a frame was changed, or a target not yet reached.

 private:
  std::vector<std::uint16_t> free_;
};

}  // namespace sparkfield
