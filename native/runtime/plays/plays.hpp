// All the plays of one effect in one world. They share kinds, and so pools and draw calls; a particle
// knows its play by a 16-bit slot.
#pragma once

#include "runtime/plays/attachment.hpp"
#include "runtime/plays/listeners.hpp"
#include "runtime/plays/mesh_emitter.hpp"
#include "runtime/plays/play_clocks.hpp"
#include "runtime/plays/play_counts.hpp"
#include "runtime/plays/play_motion.hpp"
#include "runtime/plays/slot_list.hpp"

namespace sparkfield {

// Some numbers of one parameter, by its place in the effect.
struct ParamValue {
  std::size_t param;
  std::span<const float> value;
};

class Plays {
 public:
  // `effect` must outlive it.
  explicit Plays(const CompiledEffect& effect);

  // Gives the new play's slot. With a parent, the settings place it in the space of that.
  std::size_t open(std::uint32_t serial, std::size_t effect_place, const PlaySettings& settings,
                   const ParentMatrix* parent, std::span<const ParamValue> params);
  // Calls `f(play)` for each that has lost its last particle, and so finishes.
  void finish_empty(FunctionRef<void(const Play&)> f);
  // Frees the slots of the finished. No stored particle that is still to be drawn or swept may name one.
  void release_finished();

  Play& operator[](std::size_t slot) { return plays_[slot]; }
  const Play& operator[](std::size_t slot) const { return plays_[slot]; }
  bool is_playing(PlayId id) const {
    return slot_of(id) < plays_.size() && plays_[slot_of(id)].id == id && !is_empty(slot_of(id));
  }
  std::size_t playing() const { return taken().size() - finished_.size(); }
  std::span<const std::uint16_t> taken() const { return slots_.taken(); }
  std::size_t slot_count() const { return slots_.end(); }
  bool has_spare_slot() const { return taken().size() < plays_.capacity(); }
  std::size_t bytes() const;

  const PlayCounts& counts() const { return counts_; }
  void count_births(std::size_t slot, const Kind& kind, std::uint32_t count) {
    counts_.add(slot, kind.index, count);
  }
  [[gnu::always_inline]] void count_deaths(std::size_t slot, const Kind& kind, std::uint32_t count) {
    has_deaths_ = true;
    if (counts_.add(slot, kind.index, 0 - count) == 0) check_later(slot);
  }
  // Whether any were counted since the last call.
  bool take_deaths() { return std::exchange(has_deaths_, false); }
  // Has `finish_empty` look at it. A play can be empty for a moment, between an emitter's death and its
  // children's birth.
  void check_later(std::size_t slot) { emptied_.push_back(static_cast<std::uint16_t>(slot)); }
  // Counts off all of a play's particles, or the endless ones. Gives how many.
  std::uint32_t end(std::size_t slot, bool endless_only);

  // Makes a cleared play ready to start again, at this time on the world's clock.
  void reopen(std::size_t slot, double world_time);
  // Takes the fades a step on, and calls `f(slot)` for each that is over.
  void step_fades(float dt, FunctionRef<void(std::size_t)> f);

  void move_to(std::size_t slot, const Exact<3>& position);
  void teleport(std::size_t slot, const Exact<3>& position);
  void set_turn(std::size_t slot, const Exact<4>& turn, bool is_quaternion);
  void set_scale(std::size_t slot, double scale);
  void set_clock(std::size_t slot, double time_scale, bool is_paused);
  void set_hidden(std::size_t slot, bool is_hidden);
  void set_opacity(std::size_t slot, double opacity);
  void fade_out(std::size_t slot, double seconds);
  void set_target(std::size_t slot, std::span<const TargetBox> boxes);
  void set_layering(std::size_t slot, double layers, double render_order);
  // Whether any of them has ever had layers or a render order of its own.
  bool has_layering() const { return has_layering_; }
  void set_param(std::size_t slot, const ParamValue& given);
  void set_seed(std::size_t slot, std::uint32_t seed);
  void set_lod(std::size_t slot, const Lod& lod);
  // Whether any of them has ever had distances of its own, or been thinned.
  bool has_lod() const { return has_lod_; }
  void set_density(std::size_t slot, float density, bool is_asleep);
  void set_mesh(std::size_t slot, MeshEmitter mesh);
  // Null if it has none.
  MeshEmitter* mesh(std::size_t slot) {
    return slot < meshes_.size() && meshes_[slot].has_mesh() ? &meshes_[slot] : nullptr;
  }
  // Null if it has none.
  const ParentMatrix* parent(std::size_t slot) {
    return attachment_of(slot) != nullptr ? &attachments_[slot].parent() : nullptr;
  }
  // For a world whose origin has moved there.
  void shift(const Vec3& origin);
  // `events` is a sum of Event::bit.
  void listen(std::size_t slot, std::size_t type, std::uint8_t events);
  // Moves a play that was opened with a parent as far as that has moved.
  void follow(std::size_t slot, const ParentMatrix& parent, bool jumps);

  // Sets the clocks for a step, takes the plays `wall_time` further on their way, and publishes all that.
  void begin_step(const Environment& environment, const Step& step, double wall_time);
  // Gives the programs the clock and the weather.
  void publish(const Environment& environment, const Step& step);
  // Likewise the time of a play, once for each step.
  void publish_time(std::size_t slot, double world_time) {
    if (effect_->reads_time) clocks.publish(slot, world_time, table);
  }

  PlayTable table;
  PlayMotion motion;
  PlayClocks clocks;
  Listeners listeners;

 private:
  bool is_empty(std::size_t slot) const {
    return counts_.of_play(slot) == 0 && plays_[slot].dead_trails == 0 && !plays_[slot].is_kept_open;
  }
  void resize();
  Attachment* attachment_of(std::size_t slot) {
    return slot < attachments_.size() && attachments_[slot].has_parent() ? &attachments_[slot] : nullptr;
  }
  Pose pose_by_settings(std::size_t slot, const Pose& last);
  void aim(std::size_t slot, const Pose& pose);
  void aim_by_settings(std::size_t slot);
  // Takes it to its target at once. `from` is the target that it had before.
  void jump(std::size_t slot, const Pose& from);
  void write_param(std::size_t slot, const CompiledParam& param, std::span<const float> value);
  void publish_hidden(std::size_t slot);

  const CompiledEffect* effect_;
  SlotList slots_;
  List<Play> plays_;
  List<Attachment> attachments_;  // By slot, as far as any play has a parent.
  List<MeshEmitter> meshes_;      // Likewise.
  PlayCounts counts_;
  List<std::uint16_t> emptied_, finished_;
  bool has_lod_ = false;
  bool has_deaths_ = false;
  bool has_layering_ = false;
  bool has_fades_ = false;
};

}  // namespace sparkfield
