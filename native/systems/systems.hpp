// The systems, each of which records its part of a kind's programs.
#pragma once

#include "systems/look.hpp"
#include "systems/recorder.hpp"

namespace sparkfield {

// A particle on its way through a step.
struct Stepping {
  Recorder::Particle was;  // At the start.
  Recorder::Particle now;
  Number dt;       // Less than the step's for the newborn.
  Number skipped;  // The share of the step that had passed at its birth.
  Number3 previous;
  Number3 carried_by;  // How far its play has moved it.
  Truth dead{};
  Truth collided{};
};

// The wait of a timer that has ended.
inline constexpr float never = 1e30F;

// What an emission's timer has from its emitter's birth.
struct TimerState {
  Slot wait = 0;  // In births for a stream, and in seconds for bursts.
  Slot fired = 0;
  Number delay, duration, every;
};

// All that is worked out once. Gives the newborn, for the systems that start from it.
Subject record_birth(Recorder& r, Number dt);
TimerState start_timer(Recorder& r, Subject& newborn, std::size_t source);
void record_launch(Recorder& r, Source& source, const LookPlan& look);
// Of a play's start particle, whose heritage is its place.
void record_root_launch(Source& root);

void record_motion(Recorder& r, Subject& subject, Stepping& s);
// `start` is where the particle stood before it moved, and `acceleration` its mean in the step.
void record_collisions(Recorder& r, Subject& subject, Stepping& s, const Number3& start,
                       const Number3& acceleration);
void record_emitters(Recorder& r, Subject& subject, Stepping& s, std::span<const TimerState> timers);
// The step, and the jobs that stand in for it while the kind coasts. Gives the particle as it is
// once its play has carried it, and before it moves by itself.
Recorder::Particle record_step(Recorder& r, std::span<const TimerState> timers);
// Has a step leave the particles of paused plays as `carried`.
void hold_paused(Recorder& r, Job& job, const Recorder::Particle& carried);
void record_extent(Recorder& r, const LookPlan& plan);
void record_linking(Recorder& r, Subject& subject, const LookPlan& plan);
void record_packing(Recorder& r, const LookPlan& look);

// Records all the programs of a kind, and so finds the components that they need.
void record_kind(Kind& kind, EffectScope& scope);

// A particle as it was `lag` ago, on its play's clock.
Recorder::Particle as_drawn(Recorder& r, Recorder::Particle particle, Number lag);
// One in local space is drawn where its play is going, so that it stays on whatever the play follows.
Recorder::Particle attached(Recorder& r, Recorder::Particle particle);
// A particle as it is once the Drift among the inputs is applied.
Recorder::Particle drifted(const Recorder& r, Recorder::Particle particle);
// Holds velocities to a speed far past any that can be drawn, so that they stay finite.
Number3 hold_speed(const Number3& velocity);

}  // namespace sparkfield
