// What only a C++ caller meets: statuses, ids and lifetimes.
#include "support/scene.hpp"

namespace sparkfield {
namespace {

TEST(World, RefusesBadOptions) {
  for (const WorldOptions& options :
       {WorldOptions{.capacity = 0}, {.capacity = 16000001}, {.fixed_step = 0}, {.fixed_step = NAN}}) {
    EXPECT_EQ(World::create(options).status, Status::invalid_argument);
  }
}

TEST(World, RefusesBadArgumentsAndChangesNothing) {
  const Scene scene;
  const Scene other;
  World& world = *scene.world;
  Effect description = emitting(R"("rate": 10)");
  description.params = {{"amount", {1}}};
  const EffectHandle effect = scene.compile(description);
  const PlayId id = world.play(effect).value;

  std::vector<Status> statuses{
      world.play(nullptr).status,
      world.play(other.compile(description)).status,
      world.play(effect, {.scale = 0}).status,
      world.play(effect, {.params = {{"unknown", {1}}}}).status,
      world.set_param(id, {"amount", {1, 2, 3}}),
      world.define_component("age", 1).status,
      world.define_component("pair", 2).status,
      world.add_system({}),
      world.restore(*other.world->snapshot().value),
  };
  for (const float bad : {NAN, INFINITY, -1e20F}) {
    const Vec3 v{0, bad, 0};
    statuses.insert(
        statuses.end(),
        {world.step(bad), world.advance(bad), world.move_to(id, v), world.teleport(id, v),
         world.set_rotation(id, v), world.set_scale(id, bad), world.set_param(id, {"amount", {bad}}),
         world.emit(id, bad), world.set_wind(v), world.set_time_scale(bad), world.set_density(bad),
         world.pack(v).status, world.play(effect, {.position = v}).status,
         world.play(effect, {.rotation = v}).status, world.play(effect, {.prewarm = bad}).status});
  }
  EXPECT_EQ(statuses, std::vector(statuses.size(), Status::invalid_argument));
  EXPECT_TRUE(all_near(scene.run(1).position, {0}, 0));
  EXPECT_EQ(world.count(), 11U);
}

TEST(World, ReportsAFinishedPlayOnceAndThenIgnoresItsId) {
  const Scene scene;
  World& world = *scene.world;
  const EffectHandle effect = scene.compile(emitting(R"("count": 3)", R"("life": 1)"));
  const PlayId first = world.play(effect).value;
  std::vector<PlayId> finished;
  for (int step = 0; step < 8; ++step) {
    scene.run(0.25, 0.25);
    finished.insert(finished.end(), world.finished().begin(), world.finished().end());
  }
  EXPECT_EQ(finished, std::vector{first});

  const PlayId second = world.play(effect).value;
  for (const PlayId stale : {first, PlayId{0}, ~PlayId{0}, second + 1}) {
    EXPECT_EQ(world.clear(stale), Status::ok);
    EXPECT_EQ(world.count(stale), 0U);
  }
  EXPECT_EQ(world.count(second), 1U);
}

TEST(World, ASnapshotKeepsItsEffectsAliveAndGivesTheSameBits) {
  const Scene scene;
  scene.play(emitting(R"("rate": 900, "speed": [1, 2])", R"("life": [0.1, 0.5], "look": {})"));
  scene.run(0.5);
  const std::unique_ptr<Snapshot> snapshot = scene.world->snapshot().value;
  const auto future = [&] {
    const std::span<const float> position = scene.run(0.5).position;
    return std::vector(position.begin(), position.end());
  };
  const std::vector<float> expected = future();
  ASSERT_EQ(scene.world->clear(), Status::ok);
  ASSERT_EQ(scene.world->restore(*snapshot), Status::ok);
  EXPECT_GT(expected.size(), 600U);
  EXPECT_EQ(future(), expected);
}

TEST(World, RunsUserSystemsAndRefusesChangesFromInsideThem) {
  const Scene scene;
  World& world = *scene.world;
  const Component heat = world.define_component("heat", 1).value;
  const Component velocity = world.find_component("velocity").value();
  const PlayId id =
      scene.play(emitting(R"("count": 7)", R"("life": 9, "look": {}, "components": {"heat": 2})"));
  std::vector<Status> inside;
  const auto rise = [&](const SystemRun& run) {
    std::copy_n(run.values(heat).begin(), run.count(), run.values(velocity, 1).begin());
    EXPECT_TRUE(all_near(run.random(), {0.5}, 0.5));
    EXPECT_TRUE(run.values(heat, 1).empty() && run.values(component::play).empty() &&
                run.values(200).empty());
    EXPECT_TRUE(run.remove(0) && !run.remove(run.count()));
    inside = {world.step(0), world.clear(), world.stop(id), world.read().status, world.snapshot().status};
  };
  ASSERT_EQ(world.add_system({.phase = Phase::birth, .with = {heat}, .run = rise}), Status::ok);
  EXPECT_TRUE(all_near(scene.run(1).position, {0, 2, 0}));
  EXPECT_EQ(world.count(id), 6U);
  EXPECT_EQ(inside, std::vector(5, Status::reentrant_call));
}

TEST(World, KeepsBirthOrderAcrossStores) {
  const Scene scene({.capacity = 100000});
  scene.play(emitting(R"("rate": 200000)", R"("life": [0.1, 0.8], "look": {})"), {.prewarm = 0.5});
  const std::span<const float> ages = scene.run(0.5, 0.05).age;
  EXPECT_GT(ages.size(), 80000U);
  EXPECT_TRUE(std::is_sorted(ages.begin(), ages.end(), [](float a, float b) { return a > b + 1e-6F; }));
}

}  // namespace
}  // namespace sparkfield
