// Times a scene through the library's public API.
//   world fountain|fireworks|forces
#include "world/world.hpp"

#include <cmath>
#include <string_view>

#include "turns.hpp"

namespace sparkfield {
namespace {

// The numbers are those of workloads.js.
Emission emission(const char* particle, Shape::Type shape, float angle, Value speed) {
  Emission made{.particle = particle};
  made.shape.type = shape;
  made.shape.angle = angle;
  made.speed = std::move(speed);
  return made;
}

ParticleType visible(Value life, std::vector<Force> forces) {
  Look look;
  look.blend = Look::Blend::add;
  look.size = Value::over_life({0, 1}, {1, 0});
  return {.name = "dot", .life = std::move(life), .forces = std::move(forces), .look = look};
}

Effect effect_of(Emission first, std::vector<ParticleType> types) {
  types.push_back({.name = "source", .emit = {std::move(first)}});
  return {.start = "source", .particles = std::move(types)};
}

Effect fountain() {
  Emission jet = emission("dot", Shape::Type::cone, 25, Value::range(4, 8));
  jet.rate = 30000;
  return effect_of(jet, {visible(Value::range(1, 3), {Gravity{}, Drag{.rate = 0.5F}})});
}

Effect fireworks() {
  Emission launch = emission("rocket", Shape::Type::cone, 0, 20);
  launch.rate = 20;
  Emission burst = emission("dot", Shape::Type::sphere, 0, Value::range(4, 8));
  burst.on = Emission::On::death;
  burst.count = 1000;
  const ParticleType rocket{.name = "rocket", .life = 1.5F, .forces = {Gravity{}}, .emit = {burst}};
  return effect_of(launch, {rocket, visible(Value::range(2, 4), {Gravity{}})});
}

Effect cloud() {
  Emission burst = emission("dot", Shape::Type::sphere, 0, 1);
  burst.on = Emission::On::birth;
  burst.count = 50000;
  burst.shape.radius = 4;
  const Vortex vortex{.pull = 2, .swirl = 3, .lift = 0.5F, .falloff = 0.1F};
  const Attractor attractor{.center = {0, 1, 0}, .strength = 4, .falloff = 0.05F};
  return effect_of(burst, {visible(1e5F, {vortex, attractor, Drag{.rate = 0.5F}})});
}

std::optional<Effect> scene_named(std::string_view name) {
  if (name == "fountain") return fountain();
  if (name == "fireworks") return fireworks();
  if (name == "forces") return cloud();
  return std::nullopt;
}

double mean_length(std::span<const float> vectors) {
  double sum = 0;
  for (std::size_t i = 0; i < vectors.size(); i += 3)
    sum += std::hypot(vectors[i], vectors[i + 1], vectors[i + 2]);
  return 3 * sum / static_cast<double>(vectors.size());
}

}  // namespace
}  // namespace sparkfield

int main(int count, char** arguments) {
  using namespace sparkfield;
  const std::optional<Effect> scene = count == 2 ? scene_named(arguments[1]) : std::nullopt;
  if (!scene) return 2;
  const std::unique_ptr<World> world = World::create({.capacity = 70000, .seed = 1}).value;
  const Result<EffectHandle> effect = world->compile(*scene);
  std::fputs(effect.problem.c_str(), stderr);
  if (!effect || !world->play(effect.value)) return 1;

  const bool packs = arguments[1] != std::string_view("forces");
  int frames = 0;
  take_turns([&] {
    ++frames;
    if (world->step(1.0 / 60) != Status::ok || (packs && !world->pack())) std::abort();
    return world->count();
  });
  const Reading seen = world->read().value;
  std::printf("{\"frames\": %d, \"count\": %u, \"distance\": %g, \"speed\": %g}\n", frames, world->count(),
              mean_length(seen.position), mean_length(seen.velocity));
}
