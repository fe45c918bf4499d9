// Each kernel against its closed form, under the sanitizers. tests/web/world has the finer points.
#include <numbers>

#include "support/scene.hpp"

namespace sparkfield {
namespace {

// One more than a tile, and so a lone particle in a last vector. They set off from (2, 0, 0) along +y.
const std::string burst =
    R"("count": 1025, "shape": {"offset": [2, 0, 0]}, "direction": [0, 1, 0], "speed": 3)";

struct Flight {
  const char* fields;
  double seconds;
  double dt;
  std::vector<double> position;
  std::vector<double> velocity;
};

void expect_flight(const Flight& flight) {
  const Scene scene;
  scene.play(emitting(burst, std::string(R"("life": 9, "look": {}, )") + flight.fields));
  const Reading dots = scene.run(flight.seconds, flight.dt);
  EXPECT_TRUE(all_near(dots.position, flight.position, 5e-3)) << flight.fields;
  EXPECT_TRUE(all_near(dots.velocity, flight.velocity, 5e-3)) << flight.fields;
}

TEST(Systems, LinearForcesAreExactAtAnyStep) {
  const double kept = std::exp(-2.0);
  const double reach = (1 - kept) / 2;
  for (const double dt : {1.0, 1.0 / 60}) {
    expect_flight({"", 1, dt, {2, 3, 0}, {0, 3, 0}});
    expect_flight({R"("forces": [{"type": "gravity"}])", 1, dt, {2, 3 - 4.9, 0}, {0, 3 - 9.8, 0}});
    expect_flight(
        {R"("forces": [{"type": "gravity", "acceleration": [[4, 4], 0, 0]}])", 1, dt, {4, 3, 0}, {4, 3, 0}});
    expect_flight(
        {R"("forces": [{"type": "drag", "rate": [2, 2]}])", 1, dt, {2, 3 * reach, 0}, {0, 3 * kept, 0}});
    expect_flight({R"("forces": [{"type": "wind", "velocity": [0, 0, 2]}, {"type": "drag"}])",
                   1,
                   dt,
                   {2, 3 * reach, 1 - reach},
                   {0, 3 * kept, 1 - kept}});
  }
}

// Each of these supplies v^2 / r, so the particles circle the z axis at 1.5 radians a second.
TEST(Systems, CentralForcesHoldACircle) {
  for (const char* force :
       {R"("forces": [{"type": "vortex", "axis": [0, 0, 1], "pull": 9, "falloff": 0.25}])",
        R"("forces": [{"type": "attractor", "strength": 9, "radius": 4, "killRadius": 1}])",
        R"("forces": [{"type": "spring", "stiffness": 2.25, "damping": 0, "home": [0, 0, 0]}])"}) {
    const double cos = std::cos(0.6);
    const double sin = std::sin(0.6);
    expect_flight({force, 0.4, 1e-3, {2 * cos, 2 * sin, 0}, {-3 * sin, 3 * cos, 0}});
  }
}

TEST(Systems, SwirlLiftAndASpeedLimit) {
  expect_flight(
      {R"("forces": [{"type": "vortex", "swirl": 1000, "lift": 500}])", 1e-3, 1e-3, {2, 0, 0}, {0, 3.5, -1}});
  expect_flight({R"("forces": [{"type": "speedLimit", "speed": 1}])", 1, 0.25, {2, 1, 0}, {0, 1, 0}});
}

TEST(Systems, EachColliderTurnsBackWhatHitsIt) {
  for (const char* solid :
       {R"("colliders": [{"type": "plane", "center": [0, 1.5, 0], "normal": [0, -1, 0]}])",
        R"("colliders": [{"type": "sphere", "center": [2, 1.6, 0], "radius": 0.1}])",
        R"("colliders": [{"type": "box", "center": [2, 1.6, 0], "size": [1, 0.2, 1]}])"}) {
    expect_flight({solid, 0.6, 1e-3, {2, 1.35, 0}, {0, -1.5, 0}});
  }
}

TEST(Systems, ShapesKeepTheirDistance) {
  for (const char* shape : {"sphere", "hemisphere", "cone", "disc", "ring"}) {
    const Scene scene;
    scene.play(emitting(R"("count": 1025, "shape": {"radius": 2, "surface": true, "type": ")" +
                        std::string(shape) + "\"}"));
    const std::span<const float> p = scene.run(0.1).position;
    std::vector<float> distances;
    for (std::size_t i = 0; i < p.size(); i += 3) distances.push_back(std::hypot(p[i], p[i + 1], p[i + 2]));
    EXPECT_TRUE(all_near(distances, {2})) << shape;
  }
}

TEST(Systems, AStreamIsSpreadThroughTheStepAndAlongThePath) {
  const Scene scene;
  EXPECT_EQ(scene.world->move_to(scene.play(emitting(R"("rate": 2000)")), {4, 0, 0}), Status::ok);
  const Reading dots = scene.run(1, 1);
  ASSERT_EQ(dots.age.size(), 2000U);
  for (std::size_t i = 0; i < 2000; ++i) {
    ASSERT_NEAR(dots.age[i], 1 - i / 2000.0, 1e-4);
    ASSERT_NEAR(dots.position[3 * i], i / 500.0, 1e-4);
  }
}

TEST(Systems, AgeingSpinTrailsAndPacking) {
  const Scene scene;
  scene.play(emitting(burst, R"("life": 2, "look": {"size": [3, 3], "rotation": 90, "spin": -45, "stretch": 1,
                                "tumble": 1, "sort": true, "trail": {"duration": 0.5, "points": 4}})"));
  scene.run(1);
  ASSERT_EQ(scene.world->advance(0.01), Status::ok);
  const Instances instances = scene.world->pack().value;
  ASSERT_EQ(instances.batches.size(), 1U);
  const auto values = [&](Attribute attribute, std::size_t width) {
    const std::byte* const first = &instances.data[instances.batches[0].offset(attribute)];
    return std::span(reinterpret_cast<const float*>(first), width * 1025);
  };
  EXPECT_TRUE(all_near(values(Attribute::position, 4), {2, 3.03, 0, 0.505}));
  EXPECT_TRUE(all_near(values(Attribute::velocity, 3), {0, 3, 0}));
  EXPECT_TRUE(all_near(values(Attribute::size, 1), {3}));
  EXPECT_TRUE(all_near(values(Attribute::age, 1), {1.01}));
  EXPECT_TRUE(all_near(values(Attribute::rotation, 1), {(90 - 45 * 1.01) * std::numbers::pi / 180}));
  EXPECT_TRUE(all_near(values(Attribute::trail, 16),
                       {2, 3.03, 0, 0, 2, 3, 0, 0.02, 2, 2.25, 0, 0.52, 2, 1.53, 0, 1}));
  EXPECT_EQ(scene.run(58.0 / 60).age.size(), 1025U);
  EXPECT_EQ(scene.run(1.0 / 60).age.size(), 0U);
}

// Kernels run whole vectors, past the end of a run and into the next one's values.
TEST(Systems, ARunLeavesItsNeighbourAlone) {
  for (int count = 1; count <= 4; ++count) {
    const Scene scene;
    scene.play(
        emitting(R"("speed": 9, "count": )" + std::to_string(count),
                 R"("life": 9, "forces": [{"type": "turbulence"}, {"type": "gravity"}], "colliders": [{}])"));
    scene.play(emitting(burst));
    const Reading dots = scene.run(1);
    EXPECT_TRUE(all_near(dots.position, {2, 3, 0}));
    EXPECT_TRUE(all_near(dots.age, {1}));
  }
}

TEST(Systems, AKindHasOnlyTheComponentsItNeeds) {
  const auto extras = [](const char* emitter, const std::string& dot) {
    const EffectHandle effect = Scene().compile(emitting(emitter, dot));
    std::vector<Component> found;
    for (const Component c : effect->kinds[1].components) {
      if (c != component::age && c != component::position && c != component::play) found.push_back(c);
    }
    return found;
  };
  using List = std::vector<Component>;
  const char* const still = R"("rate": 1)";
  // One that is drawn, or falls, keeps its play's scale. An endless one also keeps the rounding of its age.
  constexpr Component one_plane = component::extra;
  constexpr Component two_planes = component::extra + 1;
  EXPECT_EQ(extras(still, R"("look": {"blend": "add", "size": {"overLife": [[0, 1], [1, 0]]}})"),
            List{two_planes});
  EXPECT_EQ(extras(R"("rate": 1, "speed": 1)", R"("life": 1)"), (List{component::life, component::velocity}));
  EXPECT_EQ(extras(still, R"("forces": [{"type": "gravity"}, {"type": "vortex"}])"),
            (List{component::velocity, one_plane}));
  EXPECT_EQ(extras(still, R"("forces": [{"type": "gravity", "acceleration": [0, [1, 2], 0]}])"),
            (List{component::velocity, two_planes}));
  EXPECT_EQ(extras(still,
                   R"("look": {"blend": "add", "spin": 1, "size": [1, 2], "color": ["#000000", "#ffffff"]})"),
            (List{component::rotation, component::spin, component::size, component::color, two_planes}));
}

}  // namespace
}  // namespace sparkfield
