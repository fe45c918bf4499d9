// The user's own systems. They keep their state in components and take their random numbers from
// the run, so a snapshot holds all of it.
#pragma once

#include <functional>

#include "ecs/store.hpp"

namespace sparkfield {

class Simulation;

enum class Phase : std::uint8_t {
  birth,          // The newborn, once, before they first move.
  before_motion,  // Each step, before ageing and forces.
  after_motion,   // Each step, after motion, collision and emission, before the newborn are added.
};

// Neighbouring particles of one type. Valid during the call only.
class SystemRun {
 public:
  SystemRun(Simulation& simulation, const Rows& rows, float dt)
      : simulation_(simulation), rows_(rows), dt_(dt) {}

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
  friend class Simulation;

  // Mends what would spread from one particle to others: see `hold_within`.
  void clean_up() const;

  Simulation& simulation_;
  Rows rows_;
  float dt_;
};

struct UserSystem {
  Phase phase = Phase::before_motion;
  ComponentSet with{};
  ComponentSet without{};
  std::function<void(const SystemRun&)> run{};
  std::uint32_t id = 0;  // Of the caller's choice, to remove it by.

  bool takes(const ComponentSet& components) const {
    return components.contains_all(with) && (components & without).empty();
  }
};

}  // namespace sparkfield
