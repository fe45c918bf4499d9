#pragma once

#include "world/state.hpp"
#include "world/user_system.hpp"

namespace sparkfield {

// Runs the systems over a world's state, in their order. Its arguments have been checked by World.
class Simulation {
 public:
  explicit Simulation(std::uint32_t capacity) : capacity(capacity) {}

  // `steps_left`, this one included, share what the plays have yet to move.
  void step(float dt, std::uint32_t steps_left);
  // Adds a play's start particle, as it would be `prewarm` seconds on.
  void start(std::size_t effect, std::size_t slot, float prewarm, float dt);
  // Fires each timed emission of a play's start type once, now.
  void fire(std::size_t effect, std::size_t slot, std::optional<float> count);
  // Removes a play's particles: all, or the endless ones.
  void end(std::size_t effect, std::size_t slot, bool endless_only);
  void remove(const Rows& rows, std::uint32_t index);

  const std::uint32_t capacity;
  State state;
  Registry registry;
  std::vector<UserSystem> systems;
  std::vector<PlayId> finished;
  std::vector<float> random_numbers;
  bool ran_out_of_memory = false;

 private:
  // Chooses the kinds that coast through this step, and applies the drifts that are due.
  void plan_coasting(bool is_allowed);
  void transform_all(bool may_carry);
  void transform(Tile& tile, Plays& plays, bool carry);
  void retire(const Rows& rows, Plays& plays, const Word* slots, std::uint32_t index);
  void run_user_systems(Phase phase, const Rows& rows);
  void run_user_systems(Phase phase);
  void give_births();
  void give_births(std::size_t effect, const Source& source, std::vector<Litter>& litters);
  std::uint32_t grant(Plays& plays, const Source& source, std::vector<Litter>& litters);
  void take_in(Rows source);
  void close_empty_plays();

  std::uint32_t room_ = 0;       // For births in this step.
  std::vector<PlayId> emptied_;  // Plays that had no particle at some moment of it.
};

}  // namespace sparkfield
