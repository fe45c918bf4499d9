// Where a particle is in the picture, which is up to a step behind the simulation.
#include "systems/systems.hpp"

namespace sparkfield {

// Its velocity tells where, unless it bounces or is steered or carried.
Recorder::Particle as_drawn(Recorder& r, Recorder::Particle particle, Number lag) {
  if (r.kind.has(component::previous)) {
    const Number share = min(1, lag / min(r.step_dt, particle.age));
    particle.position = mix(particle.position, program::load3(r.drawn_from), share);
    particle.rotation = particle.rotation - particle.spin * lag;
  } else {
    // The packer has folded the world's lag into the drift.
    Number back = lag;
    if (r.kind.can_coast) {
      particle = drifted(r, particle);
      back = lag - r.input(input::lag);
    }
    particle.position = particle.position - particle.velocity * back;
    particle.rotation = particle.rotation - particle.spin * back;
  }
  particle.age = particle.age - lag;
  return particle;
}

Recorder::Particle attached(Recorder& r, Recorder::Particle particle) {
  if (r.kind.is_carried) r.carry(particle, field::old_placement, field::shown);
  return particle;
}

}  // namespace sparkfield
