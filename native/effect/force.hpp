// What every file in forces/ builds on. forces/speed_limit.hpp holds the struct SpeedLimit, with a static
// `type` and `about`, its fields, `describe` and `act`. The build finds it there. One that feels its
// neighbours also has `neighbor_types`, which gives its fields that name further types.
#pragma once

#include <functional>
#include "effect/fields.hpp"
#include "effect/neighbors.hpp"
#include "effect/solver.hpp"
#include "effect/term.hpp"

namespace sparkfield {

// What a force knows of a particle, and does to it. All is in the play's own space unless it says otherwise.
class Motion {
 public:
  // Gives a field's value for this particle.
  virtual Number operator()(const Value& value) = 0;
  virtual Number3 operator()(const Vector& vector) = 0;

  // The size of its look, or 0.1 with none.
  virtual Number size() = 0;
  // A small vector in x and y, the particle's own.
  virtual Number3 jitter() = 0;
  // A number that the particle keeps from one step to the next.
  struct Memory {
    Number value;
    program::Slot plane;
  };
  virtual Memory remember(float at_birth) = 0;
  virtual void update(const Memory& memory, Number value) = 0;

  Neighbors* neighbors = nullptr;
  Truth is_newborn{};  // In its first step, in which it has no neighbours.
  Number3 position;
  Number3 velocity;  // At the start of the step.
  Number3 birthplace;
  Number dt;
  Number scale;  // Of the play, or as that was at the birth of one that it left behind.
  Number3 wind;  // The world's, in the world.
  Bits seed = 0U;
  // The time is the sum of these: the world's, less what the play has lost by its own clock.
  // The first is a whole multiple of 64, so both stay precise.
  Number epoch;
  Number time_in_epoch;

  // Forces add to these. In the world, dv/dt = steady - drag * v + pull is solved exactly,
  Number3 steady{};
  Number drag{};
  // where the pull of springs falls by `stiffness` for each unit moved.
  Number3 pull{};
  Number stiffness{};
  // Any other acceleration acts once, at the start of the step.
  Number3 acceleration{};
  // These act on the result, in this order.
  std::optional<Number> speed_factor{};
  struct Brake {
    Number speed;
    Number damping;  // Of what is above that.
  };
  List<Brake> brakes{};
  std::optional<Number> top_speed{};
  // Takes the particle through the step anew, with all the above as one acceleration.
  std::function<void(Body&)> solver{};
  // Against colliders and edges.
  Number radius{};
  Number edge_bounce = 1;
  Number edge_friction{};
  // Balls that kill whatever enters them.
  struct Sink {
    Number3 center;
    Number radius;
  };
  List<Sink> sinks{};

 protected:
  ~Motion() = default;
};

}  // namespace sparkfield
