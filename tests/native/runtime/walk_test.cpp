// Worlds take the same seeded random calls, and must agree: with and without a GPU, watched and unwatched,
// restored and in their first run. tests/browser/gpu has a real GPU.
#include <random>

#include "support/interpreted_gpu.hpp"
#include "support/scene.hpp"

namespace sparkfield {
namespace {

// The lives lie well between steps, so that rounding cannot move a death. All keep their birth order, so a
// full world ends the same ones wherever they are.
constexpr const char* shower = R"({"start": "source", "params": {"size": 1}, "particles": {
    "source": {"emit": [
      {"particle": "drop", "count": 7, "every": 0.05, "speed": [1, 3]},
      {"particle": "rocket", "count": 1, "every": 0.25, "speed": 2},
      {"particle": "fixture", "count": 5, "speed": 1}]},
    "rocket": {"life": 0.1, "emit": [{"particle": "star", "on": "death", "count": 40, "speed": [1, 2]}]},
    "drop": {"life": {"pick": [0.007, 0.107, 0.107, 0.407, 5.007]}, "forces": [{"type": "gravity"}],
             "look": {"blend": "alpha", "size": {"param": "size"}}},
    "star": {"life": 0.307, "space": "local", "look": {"blend": "alpha"}},
    "fixture": {"look": {"blend": "alpha"}}}})";
constexpr const char* swarm = R"({"start": "source", "params": {"size": 1}, "particles": {
    "source": {"emit": [{"particle": "mote", "keep": 30, "speed": 1}, {"particle": "spark", "count": 200, "speed": 3}]},
    "mote": {"life": 0.507, "look": {"trail": {}}},
    "spark": {"life": 2.007, "colliders": [{"type": "world"}], "look": {"size": {"param": "size"}}}}})";

class Walker {
 public:
  Walker(gpu::Device* device, std::uint32_t seed, std::uint32_t capacity)
      : scene({.capacity = capacity}),
        world(*scene.world),
        chance(seed),
        device_(device),
        effects_{scene.compile(read_effect(Json::parse(shower))),
                 scene.compile(read_effect(Json::parse(swarm)))} {
    world.set_gpu(device);
  }

  // A call on the world's state.
  void act() {
    const auto x = static_cast<float>(chance() % 8);
    const PlayId play = plays[plays.size() - 1 - chance() % std::min<std::size_t>(plays.size(), 8)];
    switch (chance() % 28) {
      case 0:
      case 1:
      case 2:
        plays.push_back(
            world.play(effects_[x == 3], {.position = {x, 0, 0}, .prewarm = x < 4 ? 0 : 0.5F}).value);
        break;
      case 3:
        world.clear(play);
        break;
      case 4:
        world.stop(play);
        break;
      case 5:
        world.emit(play, 100 * x);
        break;
      case 6:
        world.move_to(play, {0, x, 0});
        break;
      case 7:
        world.teleport(play, {0, 0, x});
        break;
      case 8:
        world.set_rotation(play, {0, 0, 20 * x});
        break;
      case 9:
        world.set_paused(play, x < 3);
        break;
      case 10:
        world.set_time_scale(play, x < 3 ? 0.5 : x < 5 ? 2 : 1);
        break;
      case 11:
        world.set_visible(play, x > 1);
        break;
      case 12:
        world.set_param(play, {"size", {x}});
        break;
      case 13:
        world.listen(play, 2, x < 1 ? Event::bit(Event::Type::death) : 0);
        break;
      case 14:
        if (x < 2) (void)world.add_collider({.type = WorldCollider::Type::sphere, .center = {x, 1, 0}});
        break;
      case 15:
        if (x == 0 && chance() % 4 == 0) world.clear();
        break;
      default:
        world.advance(x / 200);
    }
  }

  // Or one that a snapshot does not take back.
  void act_freely() {
    const std::uint32_t x = chance() % 8;
    const UserSystem idle{.with = {component::life}, .run = [](const SystemRun&) {}};
    switch (chance() % 24) {
      case 0:
        snapshot_ = world.snapshot().value;
        break;
      case 1:
        if (snapshot_ && x < 3) world.restore(*snapshot_);
        break;
      case 2:
        x < 2 ? world.add_system(idle) : world.remove_system(0);
        break;
      case 3:
        world.set_gpu(x < 2 ? nullptr : device_);
        break;
      default:
        act();
    }
  }

  void watch() {
    const Matrix identity{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    const Frustum frustum(identity, identity);
    EXPECT_TRUE(world.draw_list({0, 0, -1}, &frustum));
    SceneView view;
    view.camera.view = view.camera.projection = identity;
    EXPECT_TRUE(world.draw_list(view));
    EXPECT_TRUE(world.reach());
    EXPECT_TRUE(world.pack());
    EXPECT_TRUE(world.read({.interpolate = true, .look = true}));
    for (const PlayId play : plays) EXPECT_TRUE(world.bounds(play));
    world.count_by_kind();
  }

  // In drawing order.
  std::vector<float> particles() {
    const Reading reading = world.read().value;
    std::vector<float> all;
    for (const auto column : {reading.position, reading.velocity, reading.age, reading.size})
      all.insert(all.end(), column.begin(), column.end());
    return all;
  }

  std::vector<double> counts() const {
    std::vector<double> all{world.stats().born, world.stats().died, world.stats().dropped, world.time()};
    for (const PlayId play : plays) all.push_back(world.count(play));
    return all;
  }

  Scene scene;
  World& world;
  std::mt19937 chance;
  std::vector<PlayId> plays{0};

 private:
  gpu::Device* device_;
  std::array<EffectHandle, 2> effects_;
  std::unique_ptr<Snapshot> snapshot_;
};

// The first is often full, and the second never.
constexpr std::array<std::uint32_t, 2> capacities{1500, 100000};

std::vector<float> sorted_copy(std::span<const float> values) {
  std::vector copy(values.begin(), values.end());
  std::sort(copy.begin(), copy.end());
  return copy;
}

TEST(Walk, AGpuGivesTheCountsAndPlacesOfTheCpu) {
  double dropped = 0;
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    InterpretedGpu device;
    Walker cpu(nullptr, seed, capacities[seed % 2]);
    Walker gpu(&device, seed, capacities[seed % 2]);
    std::size_t most_lists = 0;
    for (int call = 0; call < 400; ++call) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", call " << call);
      cpu.act_freely();
      gpu.act_freely();
      most_lists = std::max(most_lists, device.open_lists());
      ASSERT_EQ(gpu.counts(), cpu.counts());
      if (call % 10 != 0) continue;
      const std::vector<float> expected = sorted_copy(cpu.world.read().value.position);
      const std::vector<float> got = sorted_copy(gpu.world.read().value.position);
      ASSERT_EQ(got.size(), expected.size());
      for (std::size_t i = 0; i < got.size(); ++i) ASSERT_NEAR(got[i], expected[i], 1e-2);
    }
    EXPECT_EQ(most_lists, 3U);
    dropped += cpu.world.stats().dropped;
  }
  EXPECT_GT(dropped, 10000);
}

TEST(Walk, ARestoredWorldRepeatsItsFirstRun) {
  for (std::uint32_t seed = 20; seed < 28; ++seed) {
    InterpretedGpu device;
    Walker walker(seed % 4 < 2 ? nullptr : &device, seed, capacities[seed % 2]);
    for (int round = 0; round < 6; ++round) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", round " << round);
      const std::unique_ptr<Snapshot> snapshot = walker.world.snapshot().value;
      const auto [chance, plays] = std::pair(walker.chance, walker.plays);
      for (int call = 0; call < 50; ++call) walker.act();
      const auto first = std::pair(walker.counts(), walker.particles());

      ASSERT_EQ(walker.world.restore(*snapshot), Status::ok);
      walker.chance = chance;
      walker.plays = plays;
      for (int call = 0; call < 50; ++call) walker.act();
      ASSERT_EQ(walker.counts(), first.first);
      ASSERT_TRUE(walker.particles() == first.second);
    }
  }
}

TEST(Walk, WatchingAWorldChangesNothing) {
  for (std::uint32_t seed = 30; seed < 34; ++seed) {
    InterpretedGpu device;
    Walker watched(seed % 4 < 2 ? nullptr : &device, seed, capacities[seed % 2]);
    Walker unwatched(seed % 4 < 2 ? nullptr : &device, seed, capacities[seed % 2]);
    for (int call = 0; call < 200; ++call) {
      watched.act_freely();
      watched.watch();
      unwatched.act_freely();
    }
    ASSERT_EQ(watched.counts(), unwatched.counts());
    ASSERT_TRUE(watched.particles() == unwatched.particles()) << "seed " << seed;
  }
}

TEST(Gpu, CountsALargeBurstAsTheCpuDoesWhateverTheSteps) {
  InterpretedGpu device;
  Scene cpu;
  Scene gpu;
  gpu.world->set_gpu(&device);
  const Effect burst = emitting(R"("count": 3001)", R"("life": [0.1, 4], "look": {})");
  const std::array plays{cpu.play(burst), gpu.play(burst)};
  for (int step = 0; cpu.world->count() != 0; ++step) {
    const double dt = step / 30 % 4 == 3 ? 0.01 + 0.001 * (step % 7) : 1.0 / 60;
    for (const std::size_t k : {0, 1}) {
      World& world = *(k == 0 ? cpu : gpu).world;
      world.set_time_scale(plays[k], step / 10 == 7 ? 0 : step / 10 == 15 ? 0.5 : 1);
      world.step(dt);
    }
    // Rounding can move a death by a step.
    ASSERT_NEAR(gpu.world->count(), cpu.world->count(), 1) << step;
  }
  EXPECT_EQ(device.open_lists(), 0U);
}

TEST(Walk, AFullWorldKeepsItsBooksOnAGpu) {
  constexpr std::uint32_t capacity = 600;
  for (std::uint32_t seed = 10; seed < 16; ++seed) {
    InterpretedGpu device;
    Walker player(&device, seed, capacity);
    World& world = *player.scene.world;
    for (int call = 0; call < 300; ++call) {
      player.act_freely();
      std::uint32_t by_play = 0;
      for (const PlayId play : player.plays) by_play += world.count(play);
      std::uint32_t by_kind = 0;
      for (const Reading::Group& group : world.count_by_kind()) by_kind += group.count;
      const auto by_totals = static_cast<std::uint32_t>(world.stats().born - world.stats().died);
      ASSERT_EQ((std::array{by_play, by_kind, by_totals}),
                (std::array{world.count(), world.count(), world.count()}));
      ASSERT_LE(world.count(), capacity);
    }
    for (const PlayId play : player.plays) {
      world.set_paused(play, false);
      world.stop(play);
    }
    player.scene.run(11);
    EXPECT_EQ(world.count(), 0U);
    EXPECT_EQ(device.open_lists(), 0U);
  }
}

}  // namespace
}  // namespace sparkfield
