#include <cstdio>

#include "world/world.hpp"

using namespace sparkfield;

int main() {
  const Emission beads{.particle = "bead", .on = Emission::On::birth, .count = 3};
  const ParticleType source{.name = "source", .emit = {beads}};
  ParticleType bead{.name = "bead", .life = Value::formula("2 + index"), .look = Look{}};
  bead.birth = {"position.x = index"};
  bead.forces = {Field{.acceleration = vector_formula("vec3(0, 8 * position.x, 0)")}};

  const std::unique_ptr<World> world = World::create({.seed = 1}).value;
  const Result<EffectHandle> effect = world->compile({.start = "source", .particles = {source, bead}});
  if (!effect || !world->play(effect.value)) return 1;
  world->step(0.5);
  const std::span<const float> velocity = world->read().value.velocity;
  for (std::size_t i = 0; i < velocity.size(); i += 3) std::printf("rising at %g\n", velocity[i + 1]);

  bead.die_when = "agee > 1";
  std::puts(world->compile({.start = "source", .particles = {source, bead}}).problem.c_str());
}
