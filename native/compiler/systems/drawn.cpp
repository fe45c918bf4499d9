// Where a particle is in the picture, which is up to a step behind the simulation.
#include "compiler/systems/systems.hpp"

namespace sparkfield {

// Its velocity tells where, unless it bounces or is steered or carried.
Builder::Particle as_drawn(Builder& b, Builder::Particle particle, Number lag) {
  if (b.kind.has(component::previous)) {
    const Number share = min(1, lag / min(b.step_dt, particle.age));
    particle.position = mix(particle.position, program::load3(b.drawn_from), share);
    particle.rotation = particle.rotation - particle.spin * lag;
  } else {
    // The packer has folded the world's lag into the drift.
    Number back = lag;
    if (b.kind.can_coast) {
      particle = drifted(b, particle);
      back = lag - b.input(input::lag);
    }
    particle.position = particle.position - particle.velocity * back;
    particle.rotation = particle.rotation - particle.spin * back;
  }
  particle.age = particle.age - lag;
  return particle;
}

Builder::Particle attached(Builder& b, Builder::Particle particle) {
  if (b.kind.is_local) b.carry(particle, field::old_placement, field::shown);
  return particle;
}

}  // namespace sparkfield
