#pragma once

#include "world/room.hpp"
#include "world/user_system.hpp"

namespace sparkfield {

// Runs the systems over a world's state, in their order. Its arguments have been checked by World.
class Simulation {
 public:
  explicit Simulation(std::uint32_t capacity) : capacity(capacity) {}

  // simulation.cpp. The picture will be `lag` behind this step.
  void step(double dt, float lag);

  // prewarm.cpp. Adds a play's start particle, as it would be `prewarm` seconds on.
  void start(std::size_t effect, std::size_t slot, float prewarm, float dt);

  // firing.cpp. Fires each timed emission of a play's start type once, now.
  void fire(std::size_t effect, std::size_t slot, std::optional<float> count);

  // deaths.cpp. Ends a play's particles: all, or the endless ones. They stay stored until a sweep.
  void end(std::size_t effect, std::size_t slot, bool endless_only);
  void sweep();
  // Frees the slots of all finished plays, at the cost of the fading particles.
  void forget_the_ended();
  // Returns whether it was alive.
  bool remove(const Rows& rows, std::uint32_t index);

  const std::uint32_t capacity;
  State state;
  Registry registry;
  Workspace workspace;
  List<UserSystem> systems;
  List<PlayId> finished;
  List<float> random_numbers;
  ComponentSet viewed;  // By the user's system that is running.
  bool ran_out_of_memory = false;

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
  bool succeeds(bool had_memory) {
    ran_out_of_memory |= !had_memory;
    return had_memory;
  }
  // Chooses the kinds that coast through this step, and applies the drifts that are due.
  void plan_coasting(bool is_allowed);
  std::optional<Drift> drift_of(const Kind& kind, PlayTable& plays) const;
  void step_particles();
  // What follows a tile's step program: trails, deaths and orders.
  void finish_step(const Tile& tile, Plays& plays);
  void run_user_system(const UserSystem& system, const Rows& rows);
  void run_user_systems(Phase phase);

  // births.cpp
  void give_births();
  double gather_wave();
  void give_births(const Wave::Part& part);
  // Gives the rows of a tile that was just added their values.
  bool bear(Tile& tile, const Source& source, const Queue& queue, LitterCursor& cursor);
  void make_room();
  std::uint32_t next_root_key();

  // prewarm.cpp
  void take_in(Rows source);

  // deaths.cpp
  void retire_dead(const Tile& tile, Plays& plays);
  bool retire(const Rows& rows, Plays& plays, const Kind& kind, const Word* slots, std::uint32_t index);
  void keep_fading(const Tile& tile);
  void drop_fading();
  void arrange();
  void close_empty_plays();

  Wave wave_;
  std::uint32_t room_ = 0;  // For births in this step.
  List<PlayId> emptied_;    // Plays that had no particle at some moment of it.
  bool has_marks_ = false;
  float fading_lag_ = 0;

  // During a prewarm: the other plays' particles, the time still to go, and how long each kind matters.
  ParticleSet parked_;
  float prewarm_left_ = 0;
  List<float> lifetimes_;

  // The stand-in for a start particle that `fire` orders from.
  ParticleSet stand_in_;
  Queue stand_in_queue_;
};

}  // namespace sparkfield
