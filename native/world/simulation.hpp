#pragma once

#include "world/events.hpp"
#include "world/room.hpp"
#include "world/user_system.hpp"

namespace sparkfield {

// Runs the systems over a world's state, in their order. Its arguments have been checked by World.
class Simulation {
 public:
  Simulation(std::uint32_t capacity, float usual_step) : capacity(capacity) { set_beat(usual_step); }

  // simulation.cpp. The picture will be `lag` behind this step.
  void step(double dt, float lag);

  // prewarm.cpp. Adds a play's start particle, as it would be `prewarm` seconds on.
  void start(std::size_t effect, std::size_t slot, float prewarm, float dt);

  // firing.cpp. Fires each timed emission of a play's start type once, now.
  void fire(std::size_t effect, std::size_t slot, std::optional<float> count);

  // keeping.cpp
  void set_view(const View& view);
  // Has the programs see a change to `State::step` before the next step.
  void publish_step();

  // morphing.cpp
  void morph(PlayId id, Morph morph);

  // deaths.cpp. Ends a play's particles: all, or the endless ones. They stay stored until a sweep.
  void end(std::size_t effect, std::size_t slot, bool endless_only);
  void sweep();
  // Frees the slots of all finished plays, at the cost of the fading particles.
  void forget_the_ended();
  // Returns whether it was alive.
  bool remove(const Rows& rows, std::uint32_t index);

  // on_gpu.cpp. Brings all particles off the last device, and sends those that can go to this one, if any.
  void set_gpu(gpu::Device* device);
  // In words. Null if the kind runs on the GPU.
  const char* why_on_cpu(std::size_t effect, const Kind& kind);
  // Fills `State::fetched`. False when memory has run out.
  bool fetch_for_reading();
  // Those of one effect, or all. Their particles are not counted off.
  void close_pools(std::optional<std::size_t> effect = {});
  // After the state has been replaced with a saved one.
  void upload_pools();
  // Must end each call that may have used the device.
  void leave_gpu() const {
    if (device_ != nullptr) device_->finish();
  }

  const std::uint32_t capacity;
  State state;
  Registry registry;
  Workspace workspace;
  List<UserSystem> systems;
  List<PlayId> finished;
  List<Event> events;
  List<float> random_numbers;
  ComponentSet viewed;  // By the user's system that is running.
  bool ran_out_of_memory = false;
  bool needs_rehoming = false;  // Some kind may belong elsewhere than its particles are.

 private:
  // simulation.cpp
  Tile tile_of(const Rows& rows) {
    return {rows, state.kind_of(rows), state.plays_of(rows).table, workspace};
  }
  template <class F>
  void for_each_tile(const Rows& run, F f) {
    for (std::uint32_t first = 0; first < run.count; first += tile_size)
      f(tile_of(run.slice(first, tile_size)));
  }
  void for_each_tile_of(std::size_t effect, const Kind& kind, FunctionRef<void(const Tile&)> f);
  bool succeeds(bool had_memory) {
    ran_out_of_memory |= !had_memory;
    return had_memory;
  }
  // Chooses the kinds that coast through this step, and applies the drifts that are due.
  void plan_coasting(bool is_allowed);
  std::optional<Drift> drift_of(std::size_t effect, const Kind& kind);
  void set_beat(float dt);
  void step_particles();
  bool step_tile(const Tile& tile, const Plays& plays, bool is_newborn);
  void report(Event::Type type, const Tile& tile, const Plays& plays);
  // What follows a tile's step program: trails, deaths and orders.
  void finish_step(const Tile& tile, Plays& plays);
  void run_user_system(const UserSystem& system, const Rows& rows);
  void run_user_systems(Phase phase);

  // births.cpp
  void give_births();
  double gather_wave();
  void give_births(const Wave::Part& part);
  // Gives how many of `left` could not be born.
  std::uint32_t bear_on_cpu(const Wave::Part& part, std::uint32_t left, LitterCursor& cursor);
  // Gives the rows of a tile that was just added their values.
  bool bear(Tile& tile, const Source& source, const Queue& queue, LitterCursor& cursor);
  void make_room();
  std::uint32_t next_root_key();

  // keeping.cpp. Nothing may be marked. A new play is served alone.
  enum class Refill : std::uint8_t { newborn, at_any_age };
  void keep_populations(Refill refill, std::optional<PlayId> new_play = {});
  void keep(std::size_t effect, std::size_t index, std::optional<std::size_t> new_play);

  // morphing.cpp. Nothing may be marked.
  void step_morphs();
  // False if the play has no such particles yet. `orders` are from `aim`.
  bool send_home(PlayId id, const Morph& morph, std::uint32_t orders);
  bool send_home(PlayId id, const Kind& kind, const Morph& morph, std::uint32_t orders);
  void split(PlayId id, const Kind& kind, std::uint32_t parents, std::uint32_t copies);
  List<float> homes_of(PlayId id, const Kind& kind);

  // prewarm.cpp
  void take_in(Rows source);

  // deaths.cpp
  void retire_dead(const Tile& tile, Plays& plays);
  void count_off(Play& play, const Kind& kind, std::uint32_t dead);
  void keep_fading(const Tile& tile);
  void drop_fading();
  void arrange();
  void close_empty_plays();

  // on_gpu.cpp
  // Where a kind's newborn go, unless it is on the CPU. Valid until the next call.
  gpu::Pool* pool_for(std::size_t effect, const Kind& kind);
  std::uint32_t bear_on_gpu(gpu::Pool& pool, const Wave::Part& part, std::uint32_t left,
                            LitterCursor& cursor);
  bool send(gpu::Pool& pool, const Rows& rows, const float* steps_dead);
  void step_pools();
  void count_deaths(const gpu::Pool& pool, std::uint32_t slot, std::uint32_t count);
  void sweep(gpu::Pool& pool);
  void take_surplus(gpu::Pool& pool);
  void take_in(gpu::Pool& prewarmed);
  bool fetch(const gpu::Pool& pool, ParticleSet& set, bool moves_them);
  void bring_home(gpu::Pool& pool);
  // Moves the particles of each kind to where it now belongs.
  void rehome();

  gpu::Device* device_ = nullptr;
  std::uint64_t cohorts_ = 0;
  ParticleSet nursery_;  // Where the newborn of a pool take their first step.

  Wave wave_;
  std::uint32_t room_ = 0;  // For births in this step.
  List<PlayId> emptied_;    // Plays that had no particle at some moment of it.
  bool has_marks_ = false;
  float fading_lag_ = 0;
  List<std::uint32_t> standing_, surplus_;  // Of one population, by play.

  // During a prewarm: the other plays' particles, the time still to go, and how long each kind matters.
  ParticleSet parked_;
  List<gpu::Pool> parked_pools_;
  float prewarm_left_ = 0;
  List<float> lifetimes_;

  // The stand-in for a start particle that `fire` orders from.
  ParticleSet stand_in_;
  Queue stand_in_queue_;
};

}  // namespace sparkfield
