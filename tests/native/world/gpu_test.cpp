// Two worlds take the same random calls, one of them with a GPU. tests/browser/gpu has the real thing.
#include <random>

#include "support/interpreted_gpu.hpp"
#include "support/scene.hpp"

namespace sparkfield {
namespace {

// The lives lie well between steps, so that rounding cannot move a death.
Effect effect_for_gpu() {
  return read_effect(Json::parse(R"({"start": "source", "particles": {
    "source": {"emit": [
      {"particle": "drop", "count": 7, "every": 0.05, "speed": [1, 3]},
      {"particle": "rocket", "count": 1, "every": 0.25, "speed": 2},
      {"particle": "fixture", "count": 5, "speed": 1}]},
    "rocket": {"life": 0.1, "emit": [{"particle": "star", "on": "death", "count": 40, "speed": [1, 2]}]},
    "drop": {"life": {"pick": [0.008, 0.108, 0.108, 0.408, 5.008]}, "forces": [{"type": "gravity"}], "look": {}},
    "star": {"life": 0.308, "space": "local", "look": {"blend": "add"}},
    "fixture": {"look": {}}}})"));
}

class RandomCaller {
 public:
  RandomCaller(gpu::Device* device, std::uint32_t seed, std::uint32_t capacity)
      : scene({.capacity = capacity}),
        device_(device),
        chance_(seed),
        effect_(scene.compile(effect_for_gpu())) {
    scene.world->set_gpu(device);
  }

  void act() {
    World& world = *scene.world;
    const auto x = static_cast<float>(chance_() % 8);
    const PlayId play = plays[chance_() % plays.size()];
    const UserSystem idle{.with = {component::life}, .run = [](const SystemRun&) {}};
    switch (chance_() % 24) {
      case 0:
      case 1:
        plays.push_back(world.play(effect_, {.position = {x, 0, 0}, .prewarm = x < 4 ? 0 : 0.5F}).value);
        break;
      case 2:
        world.clear(play);
        break;
      case 3:
        world.stop(play);
        break;
      case 4:
        world.emit(play, 100 * x);
        break;
      case 5:
        world.move_to(play, {0, x, 0});
        break;
      case 6:
        snapshot_ = world.snapshot().value;
        break;
      case 7:
        if (snapshot_ && x < 3) world.restore(*snapshot_);
        break;
      case 8:
        x < 2 ? world.add_system(idle) : world.remove_system(0);
        break;
      case 9:
        world.set_gpu(x < 2 ? nullptr : device_);
        break;
      case 10:
        if (x == 0) world.clear();
        break;
      default:
        world.advance(x / 200);
    }
  }

  Scene scene;
  std::vector<PlayId> plays{0};

 private:
  gpu::Device* device_;
  std::mt19937 chance_;
  EffectHandle effect_;
  std::unique_ptr<Snapshot> snapshot_;
};

std::vector<float> sorted_copy(std::span<const float> values) {
  std::vector copy(values.begin(), values.end());
  std::sort(copy.begin(), copy.end());
  return copy;
}

TEST(Gpu, GivesTheCountsAndPlacesOfTheCpu) {
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    InterpretedGpu device;
    RandomCaller cpu(nullptr, seed, 100000);
    RandomCaller gpu(&device, seed, 100000);
    std::size_t most_lists = 0;
    for (int call = 0; call < 250; ++call) {
      SCOPED_TRACE(testing::Message() << "seed " << seed << ", call " << call);
      cpu.act();
      gpu.act();
      most_lists = std::max(most_lists, device.open_lists());
      for (std::size_t k = 0; k < cpu.plays.size(); ++k)
        ASSERT_EQ(gpu.scene.world->count(gpu.plays[k]), cpu.scene.world->count(cpu.plays[k]));
      ASSERT_EQ(gpu.scene.world->stats().died, cpu.scene.world->stats().died);
      if (call % 10 != 0) continue;
      const std::vector<float> expected = sorted_copy(cpu.scene.world->read().value.position);
      const std::vector<float> got = sorted_copy(gpu.scene.world->read().value.position);
      ASSERT_EQ(got.size(), expected.size());
      for (std::size_t i = 0; i < got.size(); ++i) ASSERT_NEAR(got[i], expected[i], 1e-2);
    }
    EXPECT_EQ(most_lists, 3U);
  }
}

TEST(Gpu, KeepsItsBooksInAFullWorld) {
  constexpr std::uint32_t capacity = 600;
  for (std::uint32_t seed = 10; seed < 16; ++seed) {
    InterpretedGpu device;
    RandomCaller player(&device, seed, capacity);
    World& world = *player.scene.world;
    for (int call = 0; call < 300; ++call) {
      player.act();
      std::uint32_t by_play = 0;
      for (const PlayId play : player.plays) by_play += world.count(play);
      std::uint32_t by_kind = 0;
      for (const Reading::Group& group : world.count_by_kind()) by_kind += group.count;
      const auto by_totals = static_cast<std::uint32_t>(world.stats().born - world.stats().died);
      ASSERT_EQ((std::array{by_play, by_kind, by_totals}),
                (std::array{world.count(), world.count(), world.count()}));
      ASSERT_LE(world.count(), capacity);
    }
    for (const PlayId play : player.plays) world.stop(play);
    player.scene.run(6);
    EXPECT_EQ(world.count(), 0U);
    EXPECT_EQ(device.open_lists(), 0U);
  }
}

}  // namespace
}  // namespace sparkfield
