#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <random>

#include "math/decay.hpp"
#include "math/noise.hpp"
#include "math/random.hpp"
#include "math/trig.hpp"

namespace sparkfield {
namespace {

std::array<float, 4> lanes_of(Float4 a) { return std::bit_cast<std::array<float, 4>>(a.raw); }

TEST(Simd, DoesInEachLaneWhatAFloatDoes) {
  const std::array<float, 5> numbers{0, -2.5F, 0.1F, 3.5F, -4e6F};
  const Float4 a = load(&numbers[1]);
  const Float4 b = load(&numbers[0]) + 0.3F;
  for (int lane = 0; lane < 4; ++lane) {
    const float x = numbers[lane + 1];
    const float y = numbers[lane] + 0.3F;
    const std::vector<Float4> got{a + b,     a - b,        a * b,    a / b,    min(a, b),
                                  max(a, b), sqrt(abs(a)), round(a), floor(a), select(a < b, a, -b)};
    const std::vector<float> expected{x + y,
                                      x - y,
                                      x * y,
                                      x / y,
                                      std::min(x, y),
                                      std::max(x, y),
                                      std::sqrt(std::abs(x)),
                                      std::nearbyint(x),
                                      std::floor(x),
                                      x < y ? x : -y};
    for (std::size_t op = 0; op < got.size(); ++op)
      EXPECT_EQ(got[op].raw[lane], expected[op]) << "operation " << op;
  }
  EXPECT_EQ(bits(a < 0), 0b1001U);
  EXPECT_EQ(lanes_of(to_float(round_to_int(a))), (std::array{-2.0F, 0.0F, 4.0F, -4e6F}));
  EXPECT_EQ(lanes_of(transpose(a, b, 7, 8)[2]), (std::array{3.5F, 0.1F + 0.3F, 7.0F, 8.0F}));
}

TEST(Simd, ClampTurnsNanIntoTheLowBound) {
  const std::array<float, 4> odd{NAN, INFINITY, -INFINITY, 1.5F};
  EXPECT_EQ(lanes_of(clamp(load(odd.data()), 1, 2)), (std::array{1.0F, 2.0F, 1.0F, 1.5F}));
}

TEST(Trig, MatchesTheLibraryToAFloatsPrecision) {
  double worst = 0;
  for (int i = -20000; i <= 20000; ++i) {
    const float turns = static_cast<float>(i) / 8192 + (i % 2 == 0 ? 0 : 1000);
    const double radians = 2 * std::numbers::pi * turns;
    worst = std::max({worst, std::abs(sin_turns(turns).first() - std::sin(radians)),
                      std::abs(cos_turns(turns).first() - std::cos(radians))});
  }
  EXPECT_LT(worst, 3e-7);
  EXPECT_EQ(sin_turns(0.5F).first(), 0);
}

TEST(Decay, MatchesTheExponentialFromZeroToHuge) {
  const Decay none = decay(0);
  EXPECT_EQ((std::array{none.kept.first(), none.first.first(), none.second.first()}),
            (std::array{1.0F, 1.0F, 0.5F}));
  for (float x = 1e-6F; x < 1e9F; x *= 1.02F) {
    // Beside a large and a small neighbour, so that both forms are worked out and one is chosen.
    const Decay d = decay(simd::Floats{x, 0, 9, x});
    const double first = -std::expm1(-double{x}) / x;
    ASSERT_NEAR(d.kept.first(), std::exp(-double{x}), 2e-7) << x;
    ASSERT_NEAR(d.first.first() / first, 1, 1e-6) << x;
    ASSERT_NEAR(d.second.first() / ((1 - first) / x), 1, 2e-6) << x;
  }
}

TEST(Noise, HasNoDivergenceAndAMeanLengthOfOne) {
  std::mt19937 engine(1);
  // Within a cell the field is a polynomial, so central differences there are close to exact.
  const auto coordinate = [&] {
    return static_cast<float>(engine() % 16) - 8 + static_cast<float>(2 + engine() % 252) / 256;
  };
  constexpr float h = 1.0F / 256;
  constexpr int samples = 20000;
  double lengths = 0;
  double slopes = 0;
  double worst_divergence = 0;
  for (std::uint32_t i = 0; i < samples; ++i) {
    const Vec3x4 p{coordinate(), coordinate(), coordinate()};
    const Vec3x4 axes{simd::Floats{h, 0, 0, 0}, simd::Floats{0, h, 0, 0}, simd::Floats{0, 0, h, 0}};
    const Vec3x4 ahead = curl_noise(p + axes, i % 7);
    const Vec3x4 slope = (ahead - curl_noise(p - axes, i % 7)) * (0.5F / h);
    lengths += length(ahead).raw[3];
    slopes += std::abs(slope.x.raw[0]);
    worst_divergence =
        std::max<double>(worst_divergence, std::abs(slope.x.raw[0] + slope.y.raw[1] + slope.z.raw[2]));
  }
  EXPECT_NEAR(lengths / samples, 1, 0.05);
  EXPECT_GT(slopes / samples, 0.5);
  EXPECT_LT(worst_divergence, 1e-3);
}

TEST(Noise, IsContinuousAcrossCellsAndItsPeriod) {
  for (const float edge : {-3.0F, 0.0F, 1.0F, float{noise_period}}) {
    const Vec3x4 below{edge - 1e-4F, edge - 1e-4F, edge - 1e-4F};
    const Vec3x4 inside{0.3F, 0.6F, 0};
    EXPECT_LT(
        length(curl_noise(below + inside, 5) - curl_noise(Vec3x4{edge, edge, edge} + inside, 5)).first(),
        0.01);
  }
  const Vec3x4 p{0.25F, 1.5F, -2.75F};
  const Vec3x4 period{noise_period, -float{noise_period}, 2 * noise_period};
  EXPECT_EQ(length(curl_noise(p, 5) - curl_noise(p + period, 5)).first(), 0);
  EXPECT_GT(length(curl_noise(p, 5) - curl_noise(p, 6)).first(), 0.01);
}

// Pearson's test on pairs, which fails if either is not uniform or the two are related.
TEST(Dice, NeighbouringSerialsSaltsAndSeedsAreIndependent) {
  const Dice dice(1, 1);
  const std::array<std::pair<Dice, std::uint32_t>, 3> neighbours{{{dice, 1}, {{1, 2}, 0}, {{2, 1}, 0}}};
  for (const auto& [other, lag] : neighbours) {
    std::array<int, 256> cells{};
    for (std::uint32_t serial = 0; serial < 256 * 400; serial += 2) {
      ++cells.at(static_cast<int>(dice.roll(serial).first() * 16) * 16 +
                 static_cast<int>(other.roll(serial + lag).first() * 16));
    }
    double chi_squared = 0;
    for (const int count : cells) chi_squared += (count - 200.0) * (count - 200.0) / 200;
    EXPECT_NEAR(chi_squared, 255, 4 * std::sqrt(2 * 255));
  }
}

}  // namespace
}  // namespace sparkfield
