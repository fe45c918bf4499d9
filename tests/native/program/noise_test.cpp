#include "program/noise.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <random>

#include "support/work_out.hpp"

namespace sparkfield {
namespace {

using program::curl_noise;
using program::noise_period;

// The fourth column is a seed.
Columns random_points(int count) {
  std::mt19937 engine(1);
  Columns points(4);
  for (int i = 0; i < count; ++i) {
    for (std::size_t axis = 0; axis < 3; ++axis)
      points[axis].push_back(static_cast<float>(engine() % 16) - 8 +
                             static_cast<float>(2 + engine() % 252) / 256);
    points[3].push_back(static_cast<float>(i % 7));
  }
  return points;
}

program::Number3 curl_at(const Symbols& p, const program::Number3& offset, float other_seed = 0) {
  return curl_noise(program::Number3{p[0], p[1], p[2]} + offset, round_to_int(p[3] + other_seed));
}

double mean_of(const std::vector<float>& column) {
  return std::accumulate(column.begin(), column.end(), 0.0) / static_cast<double>(column.size());
}

TEST(Noise, HasNoDivergenceAndAMeanLengthOfOne) {
  const Columns got = work_out(random_points(20000), [](const Symbols& p) -> Symbols {
    constexpr float h = 1.0F / 256;
    program::Number3 slopes;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      program::Number3 ahead;
      ahead[axis] = h;
      slopes[axis] = (curl_at(p, ahead)[axis] - curl_at(p, ahead * -1)[axis]) * (0.5F / h);
    }
    return {length(curl_at(p, {})), abs(slopes.x), abs(slopes.x + slopes.y + slopes.z)};
  });
  EXPECT_NEAR(mean_of(got[0]), 1, 0.05);
  EXPECT_GT(mean_of(got[1]), 0.5);
  // Central differences are close to exact, but for the few that straddle a joint of a wave's cubics.
  // There the curvature jumps, by 30 or so, which puts them out by up to h / 4 times that.
  std::vector<float> divergences = got[2];
  std::ranges::sort(divergences);
  EXPECT_LT(divergences[divergences.size() * 9 / 10], 1e-3);
  EXPECT_LT(divergences.back(), 0.05);
}

TEST(Noise, IsContinuousAndRepeatsAfterItsPeriod) {
  const std::vector<float> edges{-3, 0, noise_period / 2.0F, noise_period};
  const Columns jumps = work_out({edges, edges, edges, {5, 5, 5, 5}}, [](const Symbols& p) -> Symbols {
    return {length(curl_at(p, {0.3F, 0.6F, 0}) - curl_at(p, {0.2999F, 0.5999F, -1e-4F}))};
  });
  EXPECT_LT(std::ranges::max(jumps[0]), 0.01);

  const Columns changes = work_out({{0.25F}, {1.5F}, {-2.75F}, {5}}, [](const Symbols& p) -> Symbols {
    constexpr float period = noise_period;
    return {length(curl_at(p, {}) - curl_at(p, {period, -period, 2 * period})),
            length(curl_at(p, {}) - curl_at(p, {}, 1))};
  });
  EXPECT_EQ(changes[0][0], 0);
  EXPECT_GT(changes[1][0], 0.01);
}

TEST(Noise, HasFeaturesAboutOneUnitAcross) {
  const Columns products = work_out(random_points(5000), [](const Symbols& p) {
    Symbols by_distance;
    for (const float d : {0.0F, 0.06F, 0.6F})
      by_distance.push_back(dot(curl_at(p, {}), curl_at(p, {d, d, d})));
    return by_distance;
  });
  EXPECT_GT(mean_of(products[1]) / mean_of(products[0]), 0.85);
  EXPECT_LT(std::abs(mean_of(products[2]) / mean_of(products[0])), 0.3);
}

}  // namespace
}  // namespace sparkfield
