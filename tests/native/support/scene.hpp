#pragma once

#include <gtest/gtest.h>

#include <cmath>

#include "support/json.hpp"
#include "world/world.hpp"

namespace sparkfield {

// An invisible source with one emitter of "dot". Both arguments are the fields of a JSON object.
inline Effect emitting(const std::string& emitter, const std::string& dot = R"("life": 100, "look": {})") {
  return read_effect(
      Json::parse(R"({"start": "source", "particles": {"source": {"emit": [{"particle": "dot", )" + emitter +
                  R"(}]}, "dot": {)" + dot + "}}}"));
}

// A world whose every call is expected to succeed.
struct Scene {
  explicit Scene(const WorldOptions& options = {}) : world(World::create(options).value) {}

  EffectHandle compile(Effect effect) const {
    Result<EffectHandle> compiled = world->compile(std::move(effect));
    EXPECT_TRUE(compiled) << compiled.problem;
    return compiled.value;
  }
  PlayId play(Effect effect, const PlayOptions& options = {}) const {
    const Result<PlayId> id = world->play(compile(std::move(effect)), options);
    EXPECT_TRUE(id);
    return id.value;
  }
  Reading run(double seconds, double dt = 1.0 / 60) const {
    for (long left = std::lround(seconds / dt); left > 0; --left) EXPECT_EQ(world->step(dt), Status::ok);
    return world->read().value;
  }

  std::unique_ptr<World> world;
};

// Whether there are values, and all are near `pattern`, repeated.
inline testing::AssertionResult all_near(std::span<const float> values, const std::vector<double>& pattern,
                                         double distance = 1e-3) {
  if (values.empty()) return testing::AssertionFailure() << "no values";
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double expected = pattern[i % pattern.size()];
    if (std::abs(values[i] - expected) <= distance) continue;
    return testing::AssertionFailure() << "entry " << i << " is " << values[i] << ", not " << expected;
  }
  return testing::AssertionSuccess();
}

}  // namespace sparkfield
