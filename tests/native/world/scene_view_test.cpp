#include "support/scene.hpp"

namespace sparkfield {
namespace {

constexpr Matrix identity{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

struct SceneViewTest : testing::Test {
  SceneViewTest() {
    view.camera.view = view.camera.projection = identity;
    view.camera.culls = false;
  }

  PlayId play_at(const EffectHandle& effect, float depth) const {
    PlayOptions options;
    options.position = {0, 0, -depth};
    return scene.world->play(effect, options).value;
  }

  std::span<const DrawCall> draws() {
    scene.run(0.05);
    return scene.world->draw_list(view).value.draws;
  }

  Scene scene;
  SceneView view;
  EffectHandle three = scene.compile(emitting(R"("count": 3)"));
  EffectHandle five = scene.compile(emitting(R"("count": 5)", R"("life": 100, "look": {"sprite": "ring"})"));
};

std::vector<std::uint32_t> counts_of(std::span<const DrawCall> draws) {
  std::vector<std::uint32_t> counts;
  for (const DrawCall& draw : draws) counts.push_back(draw.instances);
  return counts;
}

TEST_F(SceneViewTest, NeighboursShareADrawUnlessSomethingStandsBetweenThem) {
  for (const float depth : {10.F, 40.F, 20.F}) play_at(three, depth);
  EXPECT_EQ(counts_of(draws()), (std::vector<std::uint32_t>{9}));
  play_at(five, 30);
  EXPECT_EQ(counts_of(draws()), (std::vector<std::uint32_t>{3, 5, 6}));
  view.camera.dividers.push_back(15);
  EXPECT_EQ(counts_of(draws()), (std::vector<std::uint32_t>{3, 5, 3, 3}));
}

TEST_F(SceneViewTest, ManyPlaysTakeFewDrawsFromFarToNearAndNoneIsLost) {
  for (int i = 0; i < 1000; ++i) play_at(i % 2 == 0 ? three : five, static_cast<float>(1 + i * 37 % 1000));
  const std::span<const DrawCall> all = draws();
  std::uint32_t instances = 0;
  for (const DrawCall& draw : all) instances += draw.instances;
  EXPECT_EQ(instances, 4000U);
  EXPECT_GT(all.size(), PlayOrder::spare_draws / 2);
  EXPECT_LE(all.size(), PlayOrder::spare_draws + 2);
  EXPECT_TRUE(
      std::ranges::is_sorted(all, std::greater{}, [](const DrawCall& draw) { return draw.slab.depth; }));
}

TEST_F(SceneViewTest, ACameraLeavesOutThePlaysOnOtherLayers) {
  play_at(three, 10);
  EXPECT_EQ(scene.world->set_layering(play_at(three, 20), 4, 1), Status::ok);
  play_at(five, 30);
  EXPECT_EQ(counts_of(draws()), (std::vector<std::uint32_t>{5, 3}));
  view.camera.layers = 5;
  EXPECT_EQ(counts_of(draws()), (std::vector<std::uint32_t>{5, 3, 3}));
  EXPECT_EQ(draws().back().slab.layering, (Layering{4, 1}));
}

}  // namespace
}  // namespace sparkfield
