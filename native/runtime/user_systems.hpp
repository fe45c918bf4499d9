// The user's own systems. They keep their state in components and take their random numbers from
// the run, so a snapshot holds all of it.
#pragma once

#include <functional>

#include "runtime/effects.hpp"

namespace sparkfield {

enum class Phase : std::uint8_t {
  birth,          // The newborn, once, before they first move.
  before_motion,  // Each step, before ageing and forces.
  after_motion,   // Each step, after motion, collision and emission, before the newborn are added.
};

// Neighbouring particles of one type. Valid during the call only.
class SystemRun {
 public:
  std::uint32_t count() const { return rows_.count; }
  // On the clock of their play.
  float dt() const { return dt_; }
  double time() const;
  // One axis of a component. Empty where there is no such thing.
  std::span<float> values(Component c, std::uint32_t axis = 0) const;
  // Four bytes for each particle: red, green, blue and alpha. Empty where they have no `color`.
  std::span<std::uint8_t> colors() const;
  // A new number in [0, 1) for each particle. Valid until the next call.
  std::span<const float> random() const;
  // Ends a particle with no death bursts. False if there is no such particle.
  bool remove(std::uint32_t index) const;

 private:
  friend class UserSystems;

  SystemRun(const PoolContext& context, const Rows& rows, float dt, float* random_numbers,
            ComponentSet& viewed)
      : context_(context), rows_(rows), dt_(dt), random_numbers_(random_numbers), viewed_(viewed) {}
  // Mends what would spread from one particle to others: see `hold_within`.
  void clean_up() const;

  const PoolContext& context_;
  Rows rows_;
  float dt_;
  float* random_numbers_;
  ComponentSet& viewed_;  // Shared with any copy that a binding makes.
};

struct UserSystem {
  Phase phase = Phase::before_motion;
  ComponentSet with{};
  ComponentSet without{};
  std::function<void(const SystemRun&)> run{};
  std::uint32_t id = 0;  // Of the caller's choice, to remove it by.

  bool takes(const Kind& kind) const {
    return kind.components.contains_all(with) && (kind.components & without).empty();
  }
};

class UserSystems {
 public:
  // False when memory has run out.
  bool add(UserSystem system);
  void remove(std::uint32_t id);
  // Whether any does.
  bool take(const Kind& kind) const;

  // One system sees every run before the next sees any.
  void run(Phase phase, WorldContext& world, EffectSpan effects);
  void run_at_birth(const PoolContext& context, const Rows& newborn);

 private:
  void run(const UserSystem& system, const PoolContext& context, const Rows& rows);

  List<UserSystem> systems_;
  List<float> random_numbers_;
};

}  // namespace sparkfield
