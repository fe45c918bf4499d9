// The systems, each of which records its part of a kind's programs.
#pragma once

#include "compiler/builder.hpp"
#include "compiler/systems/look.hpp"

namespace sparkfield {

// A particle on its way through a step.
struct Stepping {
  Builder::Particle was;  // At the start.
  Builder::Particle now;
  Number dt;       // Less than the step's for the newborn.
  Number skipped;  // The share of the step that had passed at its birth.
  Number3 previous;
  Number3 moved_by_play;  // How far its play has moved it.
  Truth has_jumped{};     // By `jumpWhen`. Then `landing` is where to.
  Number3 landing{};
  Number3 wrapped_by{};  // How far the edges have moved it.
  Truth dead{};
  Truth collided{};
  Truth is_newborn{};
  Number radius{};  // Against colliders and edges, in its play's space.
  Number edge_bounce = 1;
  Number3 normal{};    // Of the last surface that it touched, in the world.
  Number3 pressing{};  // The acceleration of one that has a radius, in the world.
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
Context record_birth(Builder& b, Number dt);
TimerState start_timer(Builder& b, Context& newborn, std::size_t source);
void record_launch(Builder& b, Source& source, const LookPlan& look);
// Of a play's start particle, whose heritage is its place.
void record_root_launch(Builder& b, Source& root);

void record_motion(Builder& b, Context& context, Stepping& s, const LookPlan& look);
// `start` is where the particle stood before it moved, and `acceleration` its mean in the step.
void record_collisions(Builder& b, Context& context, Stepping& s, const Number3& start,
                       const Number3& acceleration);
void record_emitters(Builder& b, Context& context, Stepping& s, std::span<const TimerState> timers);
// The step, and the entries that stand in for it while the kind coasts. Gives the particle as it is
// once its play has carried it, and before it moves by itself.
Builder::Particle record_step(Builder& b, const LookPlan& look, std::span<const TimerState> timers);
// Has a step leave the particles of paused plays as `carried`.
void hold_paused(Builder& b, EntryPoint& entry, const Builder::Particle& carried);
void record_morph(Builder& b, const LookPlan& look);
void record_longest_life(Builder& b);
void record_extent(Builder& b, const LookPlan& plan);
void record_linking(Builder& b, Context& context, const LookPlan& plan);
void record_packing(Builder& b, const LookPlan& look);

// Records all the programs of a kind, and so finds the components that they need.
void record_kind(KindDraft& kind, std::span<const KindDraft> kinds, EffectScope& scope,
                 CompiledEffect& compiled);

// A particle as it was `lag` ago, on its play's clock.
Builder::Particle as_drawn(Builder& b, Builder::Particle particle, Number lag);
// One in local space is drawn where its play is going, so that it stays on whatever the play follows.
Builder::Particle attached(Builder& b, Builder::Particle particle);
// A particle as it is once the Drift among the inputs is applied.
Builder::Particle drifted(const Builder& b, Builder::Particle particle);
// Holds velocities to a speed far past any that can be drawn, so that they stay finite.
Number3 hold_speed(const Number3& velocity);

}  // namespace sparkfield
