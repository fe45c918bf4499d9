#include <cstdio>

#include "world/world.hpp"

using namespace sparkfield;

int main() {
  const std::unique_ptr<World> world = World::create({.seed = 1}).value;
  const Component fuse = world->define_component("fuse", 1).value;  // Seconds until the next turn.
  const Component velocity = *world->find_component("velocity");
  const auto turn = [=](const SystemRun& particles) {
    const std::span<float> left = particles.values(fuse);
    const std::span<float> vx = particles.values(velocity, 0);
    const std::span<float> vy = particles.values(velocity, 1);
    const std::span<const float> random = particles.random();
    for (std::uint32_t i = 0; i < particles.count(); ++i) {
      left[i] -= particles.dt();
      if (left[i] > 0) continue;
      left[i] = 0.25F;
      const float side = random[i] < 0.5F ? 1 : -1;
      vx[i] = -side * std::exchange(vy[i], side * vx[i]);
    }
  };
  world->add_system({.with = {fuse, velocity}, .run = turn});

  const Emission sparks{
      .particle = "spark", .on = Emission::On::birth, .count = 3, .speed = 4, .direction = Vector{1, 0, 0}};
  const ParticleType chip{.name = "chip", .emit = {sparks}};
  const ParticleType spark{
      .name = "spark", .life = 5, .look = Look{.trail = Trail{}}, .components = {{"fuse", 1, {0.25F}}}};
  const Result<EffectHandle> effect = world->compile({.start = "chip", .particles = {chip, spark}});
  if (!effect || !world->play(effect.value)) {
    std::puts(effect.problem.c_str());
    return 1;
  }

  for (int step = 0; step < 16; ++step) world->step(0.125);
  const std::span<const float> position = world->read().value.position;
  for (std::size_t i = 0; i < position.size(); i += 3)
    std::printf("x %g, y %g\n", position[i], position[i + 1]);
}
