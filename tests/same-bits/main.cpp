// Plays scene.json, and after each of its calls prints the count and a hash of all that the world
// shows. tests/web/world/same-bits.test.js does the same in WebAssembly, and compares.
#include <cstdio>
#include <fstream>
#include <sstream>

#include "support/json.hpp"
#include "world/world.hpp"

namespace sparkfield {
namespace {

// FNV-1a.
void absorb(std::uint32_t& hash, std::span<const std::byte> bytes) {
  for (const std::byte byte : bytes) hash = (hash ^ static_cast<std::uint32_t>(byte)) * 16777619U;
}

std::uint32_t hash_of(World& world) {
  std::uint32_t hash = 2166136261U;
  const Reading seen = world.read().value;
  for (const auto floats : {seen.position, seen.velocity, seen.age, seen.size})
    absorb(hash, std::as_bytes(floats));
  absorb(hash, std::as_bytes(seen.color));

  const Instances instances = world.pack({0.3F, -0.2F, -1}).value;
  for (const Batch& batch : instances.batches) {
    const std::size_t trail = 4 * batch.drawable->strip_points;
    const std::array<std::size_t, attribute_count> widths{4, 3, 1, 1, 1, 1, 1, trail};
    for (std::size_t a = 0; a < attribute_count; ++a) {
      if (batch.offsets[a] == no_offset) continue;
      absorb(hash, instances.data.subspan(batch.offsets[a], sizeof(float) * widths[a] * batch.count));
    }
    absorb(hash, std::as_bytes(std::span(batch.drawable->curves.size)));
    absorb(hash, std::as_bytes(std::span(batch.drawable->curves.color)));
  }
  return hash;
}

void add_jitter(World& world) {
  const Component jitter = world.define_component("jitter", 1).value;
  const auto shake = [jitter](const SystemRun& run) {
    const std::span<const float> random = run.random();
    for (std::uint32_t i = 0; i < run.count(); ++i)
      run.values(component::velocity)[i] = run.values(jitter)[i] * random[i];
  };
  world.add_system({.with = {jitter}, .run = shake});
}

// Calls on a play go to the latest.
Status make_call(World& world, const EffectHandle& effect, PlayId& latest, const Json& call) {
  const std::string& name = call.at(0).text;
  std::vector<float> n = call.floats();
  n.resize(8);
  const Vec3 v{n[0], n[1], n[2]};
  if (name == "play") {
    const Result<PlayId> id = world.play(effect, {v, {n[3], n[4], n[5]}, n[6], n[7]});
    latest = id.value;
    return id.status;
  }
  if (name == "step" || name == "advance") {
    Status status = Status::ok;
    const double seconds = call.at(1).number;
    for (int i = 0; i < call.at(2).number; ++i)
      status = name == "step" ? world.step(seconds) : world.advance(seconds);
    return status;
  }
  if (name == "set") return world.set_param(latest, {call.at(1).text, call.at(2).floats()});
  if (name == "moveTo") return world.move_to(latest, v);
  if (name == "teleport") return world.teleport(latest, v);
  if (name == "rotation") return world.set_rotation(latest, v);
  if (name == "scale") return world.set_scale(latest, n[0]);
  if (name == "emit") return world.emit(latest, n[0]);
  if (name == "stop") return world.stop(latest);
  if (name == "clear") return world.clear(latest);
  if (name == "wind") return world.set_wind(v);
  if (name == "density") return world.set_density(n[0]);
  if (name == "timeScale") return world.set_time_scale(n[0]);
  return Status::invalid_argument;
}

}  // namespace
}  // namespace sparkfield

int main(int count, char** arguments) {
  using namespace sparkfield;
  if (count != 2) return 2;
  std::stringstream text;
  text << std::ifstream(arguments[1]).rdbuf();
  const Json scene = Json::parse(text.str());

  const std::unique_ptr<World> world = World::create({.capacity = 200000, .seed = 2024}).value;
  add_jitter(*world);
  const Result<EffectHandle> effect = world->compile(read_effect(scene["effect"]));
  std::fputs(effect.problem.c_str(), stderr);
  PlayId latest = 0;
  for (const Json& call : scene["calls"].items) {
    if (make_call(*world, effect.value, latest, call) != Status::ok) return 1;
    std::printf("%s %u %u\n", call.at(0).text.c_str(), world->count(), hash_of(*world));
  }
}
